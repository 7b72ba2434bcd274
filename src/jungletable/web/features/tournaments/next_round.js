// Tells someone who is still on the page of a tournament's game that their next table is ready.
// It asks only about the tournament, because opening that table would count as coming to it.

/** @import { TableUpdate } from "../../client/types.js" */
import { sound } from "../../ui/effects/sound.js";
import { announce, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { notify } from "../settings/notifications.js";
import { LiveTournament } from "./live_tournament.js";
import { tableLink, whereabouts } from "./round_table.js";

const RETRY = 3000;

/** For the table that is on the screen. @type {{live?: LiveTournament, told?: string} | undefined} */
let watched;

/** For a game that is over or closed. It may be called again.
 * @param {TableUpdate} table @param {AbortSignal} signal */
export function watchForNextRound({ tournament }, signal) {
  if (!tournament || watched || signal.aborted) return;
  watched = {};
  signal.addEventListener("abort", () => {
    watched?.live?.close();
    watched = undefined;
  });
  connect(tournament, signal);
}

/** @param {string} id @param {AbortSignal} signal */
async function connect(id, signal) {
  const live = await LiveTournament.load(id).catch(() => undefined);
  if (signal.aborted || !watched) return;
  if (!live) return void setTimeout(() => signal.aborted || connect(id, signal), RETRY);
  if (!live.own.length || live.now.status === "over") return;
  watched.live = live;
  live.polled = () => tell(live);
  live.start({ evenIfHidden: true });
  tell(live);
  redraw();
}

/** @param {LiveTournament} live */
function tell(live) {
  if (live.now.status === "over") live.close();
  const next = nextTable();
  if (!next || !watched || watched.told === next.id) return;
  watched.told = next.id;
  sound("turn");
  announce(next.text);
  notify(next.text, live.now.name, live.id, `#/tournament/${live.id}`);
}

/** The words and the button for the table at which this browser is awaited now, if there is one. */
export function nextTable() {
  const [live, round] = [watched?.live, watched?.live?.round];
  if (!live || !round || live.now.status !== "playing") return undefined;
  for (const { id, has_left } of live.own) {
    const table = live.tableOf(id);
    const isHere = table && location.hash.includes(table.id);
    if (!table || isHere || table.result || table.is_closed || has_left) continue;
    const { number } = round;
    const label = t("page.tournament.to_round", { number });
    return {
      id: table.id,
      text: t("page.tournament.round_begun", { number, where: whereabouts(round, table, id) }),
      buttons: round.real_tables
        ? html`<a class="button primary" data-action="next-round" href="#/tournament/${live.id}">${label}</a>`
        : tableLink(live, table, label, { name: "next-round", primary: true, entrant: id }),
    };
  }
  return undefined;
}

/** The way on from a tournament's table. @param {string} id of the tournament @param {boolean} isOver */
export const tournamentButton = (id, isOver) =>
  nextTable()?.buttons ??
  html`<a class="button ${isOver ? "primary" : ""}" data-action="tournament"
    href="#/tournament/${id}">${t("page.tournament.back")}</a>`;
