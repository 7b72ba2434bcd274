// The games that wait for this browser's move, and the way from one to the next.

import { loadServerNews } from "../../storage/news.js";
import { callOf, tablesByUrgency } from "../../storage/table_state.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

const FRESH = 20_000; // ms for which the other tables are not asked again
let askedAt = Number.NEGATIVE_INFINITY;

/** The nearest deadline first, and then the game that was left longest. */
export const dueTables = () => tablesByUrgency().filter((table) => callOf(table) === "turn");

export function lookForDueTables() {
  if (performance.now() - askedAt < FRESH) return;
  askedAt = performance.now();
  loadServerNews({ changed: redraw });
}

/** @param {string} id of the table that is open */
export function nextGameLink(id) {
  const due = dueTables().filter((table) => table.id !== id);
  if (!due.length) return nothing;
  return html`<a class="button primary" data-action="next-game" href="#/table/${due[0].id}"
    ><span>${t("page.friends.next_game", { count: due.length })}</span>${icon("next")}</a>`;
}
