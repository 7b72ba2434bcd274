// The results of this browser's finished games that no player on a server keeps.

/** @import { Sources } from "../client/history.js" */
/** @import { FinishedGame } from "../client/types.js" */
import { Refused } from "../client/errors.js";
import { fetchResult } from "../client/history.js";
import { load, store } from "./local_storage.js";
import { currentPlayer, playerKey } from "./player.js";
import { noteTable, savedTables, studyToken } from "./saved_tables.js";

const AT_ONCE = 4;

/** @returns {Record<string, FinishedGame | undefined>} by table */
const results = () => load("results", {});

/** The latest first. */
const finishedTables = () =>
  savedTables().filter(
    ({ winners, seats }) =>
      winners && !seats.some(({ player }) => player && player === currentPlayer()?.id),
  );

/** Asks a table for its result, which then stays here even if the host deletes the table.
 * @param {string} id */
export async function keepResult(id) {
  try {
    const result = await fetchResult(id, studyToken(id));
    const listed = new Set(finishedTables().map((table) => table.id));
    const all = Object.entries({ ...results(), [id]: result });
    store("results", Object.fromEntries(all.filter(([table]) => listed.has(table))));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 404) noteTable(id, { news: "gone" });
  }
}

/** After a review, the result has an accuracy. @param {string} id */
export const renewResult = (id) =>
  finishedTables().some((table) => table.id === id) && keepResult(id).catch(() => {});

/** What a history is made from. A table that does not answer is left out until it does.
 * @returns {Promise<Sources>} */
export async function historySources(most = Number.POSITIVE_INFINITY) {
  const known = results();
  const wanted = finishedTables()
    .slice(0, most)
    .filter(({ id, news }) => !known[id] && news !== "gone");
  // The app's own tables come first, so that a server that is away holds up none of them.
  wanted.sort((one, other) => Number(one.isOnline ?? false) - Number(other.isOnline ?? false));
  async function fetchInTurn() {
    for (let next = wanted.shift(); next; next = wanted.shift()) await keepResult(next.id);
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  const found = results();
  const held = finishedTables()
    .slice(0, most)
    .flatMap(({ id, news }) => (found[id] ? { ...found[id], id, is_kept: news !== "gone" } : []));
  return { held, key: playerKey() };
}
