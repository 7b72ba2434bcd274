// The game's score pad, for one real table of a tournament.

/** @import { Catalogue, Options } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { GAMES } from "../../games/index.js";
import { goInstead } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { tournamentPage } from "./page.js";
import { openResult } from "./result_dialog.js";
import { tableName } from "./round_table.js";

/** @param {Catalogue} catalogue @param {LiveTournament} live @param {string} id of the table
 * @returns {Promise<Screen | undefined>} */
export async function padScreen(catalogue, live, id) {
  const [found, { game, options }] = [live.findTable(id), live.now];
  if (!found) return undefined;
  const { round, table } = found;
  const back = `#/tournament/${live.id}`;
  const pad = await GAMES[game].pad?.(catalogue.games[game].players, {
    id,
    options: /** @type {Options} */ (options),
    names: table.players.map((player) => live.name(player)),
    finish: (outcome) => openResult(live, round, table, outcome, () => goInstead(back)),
  });
  const title = () => `${t("page.study.pad")} · ${tableName(round, table)}`;
  return pad && { draw: () => tournamentPage(title(), game, pad(), back) };
}
