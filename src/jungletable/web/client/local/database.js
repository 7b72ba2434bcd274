// Keeps the entries of this device's tables in IndexedDB, as the server keeps them in SQL.

/** @import { Decision } from "../types.js" */
import { Refused } from "../errors.js";

/** @typedef {{table: string, number: number, entry: object}} Row */
/** @typedef {{table: string, entries: number, update: import("../types.js").TableUpdate}} Snapshot */
/** @typedef {{digest: string, turns: Decision[][]}} StoredReview */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function open() {
  // Two apps may share an origin, as projects on GitHub Pages do. They share localStorage too.
  const opening = indexedDB.open("jungletable", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("entries", { keyPath: ["table", "number"] });
    opening.result.createObjectStore("snapshots", { keyPath: "table" });
  };
  return new Promise((resolve, reject) => {
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const database = opening.result;
      // A phone closes the connection of a page in the background, and a newer build may ask to.
      database.onclose = database.onversionchange = () => {
        database.close();
        opened = undefined;
      };
      resolve(database);
    };
  });
}

/** Runs one transaction, and returns the result of its last request once it is committed.
 * @template T @param {"entries" | "snapshots"} name @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work @returns {Promise<T>} */
async function transact(name, mode, work) {
  opened ??= Promise.resolve().then(open);
  const durability = name === "entries" ? "strict" : "relaxed";
  const transaction = (await opened).transaction(name, mode, { durability });
  const last = work(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(/** @type {T} */ (last?.result));
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} error @returns {never} */
function refuse(error) {
  opened = undefined;
  const isFull = /** @type {Error | null} */ (error)?.name === "QuotaExceededError";
  const code = isFull ? "app.storage_full" : "app.no_storage";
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

/** Adds a turn to a table's review, and returns it as it is stored: one that was as deep stays.
 * @param {string} table @param {string} digest of the record @param {Decision[]} turn */
export async function addReviewedTurn(table, digest, turn) {
  const depth = (/** @type {Decision[]} */ [first]) => first.turn?.depth ?? 0;
  let kept = turn;
  await transact("snapshots", "readwrite", (store) => {
    const reading = store.get(reviewKey(table));
    reading.onsuccess = () => {
      /** @type {Decision[][]} */
      const turns = reading.result?.digest === digest ? reading.result.turns : [];
      const old = turns.find(([first]) => first.index === turn[0].index);
      if (old && depth(old) >= depth(turn)) kept = old;
      else {
        const others = turns.filter((one) => one !== old);
        store.put({ table: reviewKey(table), digest, turns: [...others, turn] });
      }
    };
    return reading;
  }).catch(() => {}); // the review is still worth showing
  return kept;
}
