// What stays in this browser of a table that has been closed or deleted.

/** @import { FinishedGame } from "../client/types.js" */
/** @import { SavedTable } from "./saved_tables.js" */
import { load, store } from "./local_storage.js";
import { savedTables } from "./saved_tables.js";

/** @template {{name?: string | null}} S @param {S[]} seats @param {SavedTable} table */
const withOwnNames = (seats, { tokens }) =>
  seats.map((seat, number) => (number in tokens ? seat : { ...seat, name: null }));

/** The result stays. The other people's names go, since the host can no longer remove them.
 * @param {string[]} deleted @param {string[]} closed */
export function noteGone(deleted, closed = []) {
  const ids = new Set([...deleted, ...closed]);
  if (!ids.size) return;
  /** @type {Record<string, FinishedGame | undefined>} */
  const results = load("results", {});
  const tables = savedTables().map((table) => {
    const { id, rematch, seats } = table;
    if (rematch && closed.includes(rematch)) table.hasRematch = true;
    if (!ids.has(id)) return table;
    const result = results[id];
    if (result) result.seats = withOwnNames(result.seats, table);
    const isClosed = closed.includes(id);
    return { ...table, news: "gone", isClosed, name: null, seats: withOwnNames(seats, table) };
  });
  store("tables", tables);
  store("results", results);
}
