// Keeps the entries of this device's tables in IndexedDB, as the server keeps them in SQL.

/** @import { Decision } from "../types.js" */
import { Refused } from "../errors.js";
import { Database } from "../indexed_db.js";
import { noteTrouble } from "./trouble.js";

/** @typedef {{table: string, number: number, entry: object}} Row */
/** @typedef {{table: string, entries: number, update: import("../types.js").TableUpdate}} Snapshot */
/** @typedef {{digest: string, turns: Decision[][]}} StoredReview */

// Two apps may share an origin, as projects on GitHub Pages do. They share localStorage too.
const database = new Database("jungletable", { entries: ["table", "number"], snapshots: "table" });

/** @template T @param {"entries" | "snapshots"} name @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work @returns {Promise<T>} */
async function transact(name, mode, work) {
  const result = await database.transact(
    name,
    mode,
    work,
    name === "entries" ? "strict" : "relaxed",
  );
  noteTrouble("isStorageLost", false);
  return result;
}

export const STORAGE_LOST = "app.storage_lost";
/** @type {Record<string, string | undefined>} */
const CODES = { QuotaExceededError: "app.storage_full", SecurityError: "app.no_storage" };

/** @param {unknown} error @returns {never} */
function refuse(error) {
  const code = CODES[/** @type {Error | null} */ (error)?.name ?? ""] ?? STORAGE_LOST;
  noteTrouble("isStorageLost", code === STORAGE_LOST);
  throw new Refused({ code, message: "", details: {} }, 507);
}

/** @param {string} table @param {number} first */
const from = (table, first) => IDBKeyRange.bound([table, first], [table, Infinity]);

/** @param {string} table @param {number} first @returns {Promise<object[]>} */
export const readEntries = (table, first) =>
  transact("entries", "readonly", (store) => store.getAll(from(table, first))).then(
    (rows) => rows.map((row) => row.entry),
    refuse,
  );

/** @param {string} table */
export const countEntries = (table) =>
  transact("entries", "readonly", (store) => store.count(from(table, 0))).catch(refuse);

/** In the order of table and number. @returns {Promise<Row[]>} */
export const readAllRows = () =>
  transact("entries", "readonly", (store) => store.getAll()).catch(refuse);

/** Stores all the rows or none. Returns false if another tab has taken one of their numbers.
 * @param {Row[]} rows */
export const addRows = (rows) =>
  transact("entries", "readwrite", (store) => rows.map((row) => store.add(row)).at(-1)).then(
    () => true,
    (error) => (error?.name === "ConstraintError" ? false : refuse(error)),
  );

/** @param {string} table */
export async function deleteTable(table) {
  await transact("snapshots", "readwrite", (store) => store.delete(reviewKey(table))).catch(refuse);
  await transact("snapshots", "readwrite", (store) => store.delete(table)).catch(refuse);
  await transact("entries", "readwrite", (store) => store.delete(from(table, 0))).catch(refuse);
}

/** A snapshot only lets the board show before the engine has started, so it may be lost.
 * @param {Snapshot} snapshot */
export const writeSnapshot = (snapshot) =>
  transact("snapshots", "readwrite", (store) => store.put(snapshot)).catch(() => {});

/** @param {string} table @returns {Promise<Snapshot | undefined>} */
export const readSnapshot = (table) =>
  transact("snapshots", "readonly", (store) => store.get(table)).catch(() => undefined);

/** Reviews lie among the snapshots: a store of their own would raise the database's version, and an
 * older app on the same origin could then not open it. @param {string} table */
const reviewKey = (table) => `${table}/review`;

/** @param {string} table @returns {Promise<StoredReview | undefined>} */
export const readReview = (table) =>
  transact("snapshots", "readonly", (store) => store.get(reviewKey(table))).catch(() => undefined);

/** Adds turns to a table's review, and returns them as they are stored: one that was as deep stays.
 * @param {string} table @param {string} digest of the record @param {Decision[][]} added */
export async function addReviewedTurns(table, digest, added) {
  const depth = (/** @type {Decision[]} */ [first]) => first.turn?.depth ?? 0;
  /** By the index of their first move. @type {Map<number, Decision[]>} */
  const turns = new Map();
  await transact("snapshots", "readwrite", (store) => {
    const reading = store.get(reviewKey(table));
    reading.onsuccess = () => {
      for (const turn of [
        ...(reading.result?.digest === digest ? reading.result.turns : []),
        ...added,
      ]) {
        const old = turns.get(turn[0].index);
        if (!old || depth(old) < depth(turn)) turns.set(turn[0].index, turn);
      }
      store.put({ table: reviewKey(table), digest, turns: [...turns.values()] });
    };
    return reading;
  }).catch(() => {}); // the review is still worth showing
  return added.map((turn) => turns.get(turn[0].index) ?? turn);
}
