// The games that wait for this browser's move, and the way from one to the next.

import { fetchTable } from "../../client/tables.js";
import { currentPlayer, loadOwnTables } from "../../storage/player.js";
import { savedTables } from "../../storage/saved_tables.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { noteStatus } from "./saved_status.js";

const FRESH = 20_000; // ms for which the other tables are not asked again
const MAX_ASKED = 30;
let askedAt = Number.NEGATIVE_INFINITY;

const running = () =>
  savedTables().filter(({ isOnline, winners, news }) => isOnline && !winners && news !== "gone");

/** The nearest deadline first, and then the game that was left longest. */
export const dueTables = () =>
  running()
    .filter(({ isDue }) => isDue)
    .reverse()
    .sort(
      (one, other) => (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE),
    );

/** @param {string} id of the table that is open @param {boolean} hasChat */
export function lookForDueTables(id, hasChat) {
  if (performance.now() - askedAt < FRESH) return;
  askedAt = performance.now();
  if (currentPlayer()) loadOwnTables().then(redraw, () => {}); // another device may have joined one
  for (const other of running().slice(0, MAX_ASKED)) {
    if (other.id === id) continue;
    fetchTable(other.id, { isQuiet: true })
      .then((table) => noteStatus(table, hasChat))
      .then(redraw, () => {});
  }
}

/** @param {string} id of the table that is open */
export function nextGameLink(id) {
  const due = dueTables().filter((table) => table.id !== id);
  if (!due.length) return nothing;
  return html`<a class="button primary" data-action="next-game" href="#/table/${due[0].id}"
    ><span>${t("page.friends.next_game", { count: due.length })}</span>${icon("next")}</a>`;
}
