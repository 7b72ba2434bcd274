// Keeps the first page's lists live: often while the page is in sight, and slowly for notifications.

import { loadLocalNews, loadServerNews } from "../../storage/news.js";
import { redraw } from "../../ui/screen.js";
import { dueTables } from "../friends/next_game.js";
import { notifyTurn } from "../settings/notifications.js";

const IN_SIGHT = 2500;
const OUT_OF_SIGHT = 10_000;

/** Each back end has a round of its own, so that neither waits for the other.
 * @param {AbortSignal} signal ends it */
export function followNews(signal) {
  for (const load of [loadServerNews, loadLocalNews]) repeat(load, signal);
}

/** @param {typeof loadServerNews} load @param {AbortSignal} signal */
async function repeat(load, signal) {
  for (let isWhole = true; !signal.aborted; await pause()) {
    const before = new Set(dueTables().map(({ id }) => id));
    if (await load({ isWhole, changed: () => signal.aborted || redraw() })) isWhole = false;
    for (const { id, game } of dueTables()) if (!before.has(id)) notifyTurn(id, game);
  }
}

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
