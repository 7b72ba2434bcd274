// The results of this browser's finished games that no player on a server keeps.

/** @import { Sources } from "../client/history.js" */
/** @import { FinishedGame } from "../client/types.js" */
import { Refused, SHORT_TIMEOUT, within } from "../client/errors.js";
import { fetchResult } from "../client/history.js";
import { noteGone } from "./gone_tables.js";
import { load, store } from "./local_storage.js";
import { loadLocalNews, loadServerNews } from "./news.js";
import { currentPlayer, playerKey } from "./player.js";
import { noteTable, savedTable, savedTables, studyToken } from "./saved_tables.js";
import { dateOf } from "./table_state.js";

const AT_ONCE = 4;

/** @returns {Record<string, FinishedGame | undefined>} by table */
export const keptResults = () => load("results", {});

/** The latest first. */
const finishedTables = () =>
  savedTables()
    .filter(
      ({ winners, seats }) =>
        winners && !seats.some(({ player }) => player && player === currentPlayer()?.id),
    )
    .sort((one, other) => dateOf(other) - dateOf(one));

/** Asks a table for its result, which then stays here even if the host deletes the table.
 * @param {string} id */
export async function keepResult(id) {
  try {
    const resultNumber = savedTable(id)?.number;
    const result = await fetchResult(id, studyToken(id));
    const listed = new Set(finishedTables().map((table) => table.id));
    const all = Object.entries({ ...keptResults(), [id]: result });
    store("results", Object.fromEntries(all.filter(([table]) => listed.has(table))));
    noteTable(id, { resultNumber });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 404) noteGone([id]);
  }
}

/** After a review, the result has an accuracy. @param {string} id */
export const renewResult = (id) =>
  finishedTables().some((table) => table.id === id) && keepResult(id).catch(() => {});

/** What a history is made from; games with cardboard have their own. A table that does not answer is left out until it does.
 * A result is fetched again when its table has changed, as it does when a name is removed.
 * @returns {Promise<Sources>} */
export async function historySources() {
  const known = keptResults();
  const wanted = finishedTables().filter(
    ({ id, news, number, resultNumber }) =>
      news !== "gone" && (!known[id] || number !== resultNumber),
  );
  // The app's own tables come first, so that a server that is away holds up none of them.
  wanted.sort((one, other) => Number(one.isOnline ?? false) - Number(other.isOnline ?? false));
  async function fetchInTurn() {
    for (let next = wanted.shift(); next; next = wanted.shift()) await keepResult(next.id);
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  const found = keptResults();
  const held = finishedTables().flatMap(({ id, news, sentAs, real }) =>
    found[id] && !real ? { ...found[id], id, is_kept: news !== "gone", sent_as: sentAs } : [],
  );
  return { held, key: playerKey() };
}

/** For the screens of the whole history, which may be opened without the first page. */
export async function freshHistorySources() {
  const asking = { isWhole: true };
  await Promise.allSettled([loadLocalNews(asking), within(loadServerNews(asking), SHORT_TIMEOUT)]);
  return historySources();
}
