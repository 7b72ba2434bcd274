// A tournament's real table that is followed on this phone, and then hands in its result.

/** @import { Catalogue, RoundTable } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { GAMES } from "../../games/index.js";
import { realResult } from "../../storage/real_results.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { go } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { openSetup } from "../setup/setup_dialog.js";
import { openResult } from "./result_dialog.js";

/** @param {LiveTournament} live @param {string} id of the tournament's table */
const handInAddress = (live, id) => `#/tournament/${live.id}/result/${id}`;

/** @param {LiveTournament} live @param {string} id */
const followerOf = (live, id) =>
  savedTables().find(({ handIn, news }) => handIn === handInAddress(live, id) && news !== "gone");

/** @param {Catalogue} catalogue @param {LiveTournament} live @param {RoundTable} table */
export function followButton(catalogue, live, { id, players }) {
  const [{ game, options }, begun] = [live.now, followerOf(live, id)];
  const name = (/** @type {string} */ player) =>
    [...live.name(player)].slice(0, catalogue.name_letters).join("");
  const seats = players.map((player) => ({
    kind: /** @type {const} */ ("human"),
    name: name(player),
  }));
  const plan = {
    game,
    options,
    seats,
    real: true,
    colours: GAMES[game].boxColours,
    handIn: handInAddress(live, id),
  };
  const open = () => (begun ? go(`#/table/${begun.id}`) : openSetup(catalogue, plan));
  return button(t(begun ? "page.real.go_on" : "page.real.follow"), open, { name: "follow" });
}

/** Opens the table's result, filled in from the followed game. @param {LiveTournament} live
 * @param {string} id */
export function handIn(live, id) {
  const [found, result] = [live.findTable(id), realResult(followerOf(live, id)?.id ?? "")];
  if (found && result)
    openResult(live, found.round, found.table, { places: result.places, scores: result.scores });
}
