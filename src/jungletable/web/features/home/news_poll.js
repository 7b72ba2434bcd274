// Keeps the first page's lists live: often while the page is in sight, and slowly for notifications.

import { loadLocalNews, loadServerNews } from "../../storage/news.js";
import { savedTables } from "../../storage/saved_tables.js";
import { redraw } from "../../ui/screen.js";
import { dueTables } from "../friends/next_game.js";
import { dropNotifications, notifyTurn } from "../settings/notifications.js";

const IN_SIGHT = 2500;
const OUT_OF_SIGHT = 10_000;

/** Each back end has a round of its own, so that neither waits for the other.
 * @param {AbortSignal} signal ends it */
export function followNews(signal) {
  for (const load of [loadServerNews, loadLocalNews]) repeat(load, signal);
}

/** @param {typeof loadServerNews} load @param {AbortSignal} signal */
async function repeat(load, signal) {
  let resting = new Set();
  for (let isWhole = true; !signal.aborted; await pause()) {
    const before = new Set(dueTables().map(({ id }) => id));
    const isAnswered = await load({ isWhole, changed: () => signal.aborted || redraw() });
    if (isAnswered) isWhole = false;
    if (isAnswered && load === loadServerNews) {
      const now = restingTables();
      dropNotifications(now.filter((id) => !resting.has(id)));
      resting = new Set(now);
    }
    for (const { id, game } of dueTables()) if (!before.has(id)) notifyTurn(id, game);
  }
}

/** Those that want nothing of this browser. */
const restingTables = () =>
  savedTables()
    .filter(({ news }) => news === "others" || news === "over" || news === "gone")
    .map(({ id }) => id);

/** It ends early when the page comes back into sight. @returns {Promise<void>} */
const pause = () =>
  new Promise((resolve) => {
    const timer = setTimeout(end, document.hidden ? OUT_OF_SIGHT : IN_SIGHT);
    function end() {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", end);
      resolve();
    }
    document.addEventListener("visibilitychange", end);
  });
