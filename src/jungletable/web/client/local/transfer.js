// Reads all of this device's tables out, and takes tables in from a file.

/** @import { StoredReview } from "./database.js" */
import { canonical } from "../same_json.js";
import { addReviewedTurns, addRows, readAllRows, readEntries, readReview } from "./database.js";
import { engine, localTable } from "./local_table.js";

/** @typedef {Record<string, object[]>} Tables each table's entries, by its id */
/** @typedef {Record<string, StoredReview | undefined>} Reviews likewise */
/** A file's table on this device, and whether the file had more of it.
 * @typedef {{id: string, isAhead: boolean}} Imported */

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

/** @param {string[]} ids the most wanted first @param {number} room in bytes */
export async function exportReviews(ids, room) {
  /** @type {Reviews} */
  const reviews = {};
  for (const id of ids) {
    const stored = await readReview(id);
    if (!stored) continue;
    const review = { digest: stored.digest, turns: stored.turns };
    room -= new Blob([JSON.stringify({ [id]: review })]).size;
    if (room < 0) break;
    reviews[id] = review;
  }
  return reviews;
}

/** Adds the tables, all or none, and never overwrites an entry. A game that has gone another way
 * on this device is added under a new id. A review that cannot be read is left out.
 * @param {Tables} tables @param {Reviews} reviews
 * @returns {Promise<Map<string, Imported>>} by the id in the file */
export async function importTables(tables, reviews) {
  /** @type {Map<string, Imported>} */
  const imported = new Map();
  /** The entries that each table will have. @type {Map<string, object[]>} */
  const planned = new Map();
  /** @param {string} table */
  const entriesAt = async (table) => planned.get(table) ?? readEntries(table, 0);
  const rows = [];
  const reviewed = [];
  for (const [id, entries] of Object.entries(tables)) {
    const review = reviews[id];
    const isReadable = await engine.call("check", { entries, review });
    let table = id;
    while (!agree(await entriesAt(table), entries)) table += "x";
    const { length } = await entriesAt(table);
    imported.set(id, { id: table, isAhead: entries.length > length });
    if (entries.length > length) planned.set(table, entries);
    rows.push(...entries.map((entry, number) => ({ table, number, entry })).slice(length));
    if (review && isReadable && entries.length >= length) reviewed.push({ table, ...review });
  }
  if (!(await addRows(rows))) return importTables(tables, reviews); // another tab has moved meanwhile
  for (const { table, digest, turns } of reviewed) await addReviewedTurns(table, digest, turns);
  for (const { id } of imported.values()) localTable(id).notify();
  return imported;
}

/** Whether one list of entries starts with the other. @param {object[]} one @param {object[]} other */
const agree = (one, other) =>
  one.slice(0, other.length).every((entry, at) => canonical(entry) === canonical(other[at]));
