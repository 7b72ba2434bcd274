// Transactions in IndexedDB that outlast a lost connection, as a phone's is in the background.

import { within } from "./errors.js";

const PAUSES = [0, 200, 1000]; // ms before each new try
/** The errors that a new connection does not mend. */
const LASTING = ["ConstraintError", "QuotaExceededError", "SecurityError", "VersionError"];

/** @param {string} name @param {Record<string, string | string[]>} keys of each store */
function open(name, keys) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const [store, keyPath] of Object.entries(keys))
      opening.result.createObjectStore(store, { keyPath });
  };
  /** @type {Promise<IDBDatabase>} */
  const opened = new Promise((resolve, reject) => {
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
  return within(opened); // Safari may never answer
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} name @param {Record<string, string | string[]>} keys of each store */
  constructor(name, keys) {
    this.name = name;
    this.keys = keys;
  }

  /** Runs one transaction, and returns the result of its last request once it is committed.
   * The work may run again, even after a commit whose answer was lost.
   * @template T @param {string} name of a store @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work
   * @param {IDBTransactionDurability} durability @returns {Promise<T>} */
  async transact(name, mode, work, durability = "strict") {
    for (let tries = 0; ; tries++) {
      this.#opened ??= Promise.resolve().then(() => open(this.name, this.keys));
      const opened = this.#opened;
      try {
        const transaction = (await opened).transaction(name, mode, { durability });
        const last = work(transaction.objectStore(name));
        return await new Promise((resolve, reject) => {
          transaction.oncomplete = () => resolve(/** @type {T} */ (last?.result));
          transaction.onabort = () => reject(transaction.error);
        });
      } catch (error) {
        opened.then((database) => database.close()).catch(() => {});
        if (this.#opened === opened) this.#opened = undefined;
        const isLasting = LASTING.includes(/** @type {Error | null} */ (error)?.name ?? "");
        if (isLasting || tries === PAUSES.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
      }
    }
  }
}
