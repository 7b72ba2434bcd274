// Reads all of this device's tables out, and takes tables in from a file.

import { addRows, readAllRows, readEntries } from "./database.js";
import { engines, localTable } from "./local_table.js";

/** @typedef {Record<string, object[]>} Tables each table's entries, by its id */

/** @returns {Promise<Tables>} */
export async function exportTables() {
  /** @type {Tables} */
  const tables = {};
  for (const { table, entry } of await readAllRows()) {
    tables[table] ??= [];
    tables[table].push(entry);
  }
  return tables;
}

/** Adds the tables, all or none, and never overwrites an entry. A game that has gone another way
 * on this device is added under a new id. Returns the id here of each table in the file.
 * @param {Tables} tables @returns {Promise<Map<string, string>>} */
export async function importTables(tables) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  const rows = [];
  for (const [id, entries] of Object.entries(tables)) {
    await engines.tables.call("check", { entries });
    let table = id;
    let own = await readEntries(table, 0);
    while (!agree(own, entries)) {
      table += "x";
      own = await readEntries(table, 0);
    }
    ids.set(id, table);
    rows.push(...entries.map((entry, number) => ({ table, number, entry })).slice(own.length));
  }
  if (!(await addRows(rows))) return importTables(tables); // another tab has moved meanwhile
  for (const id of ids.values()) localTable(id).notify();
  return ids;
}

/** Whether one list of entries starts with the other. @param {object[]} one @param {object[]} other */
const agree = (one, other) =>
  one
    .slice(0, other.length)
    .every((entry, at) => JSON.stringify(entry) === JSON.stringify(other[at]));
