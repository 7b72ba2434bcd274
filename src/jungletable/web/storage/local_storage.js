// Reads and writes localStorage. What finds no room there goes to IndexedDB, whose limit is far
// higher. Where both refuse it, a value lasts until the page is closed.

import { Database } from "../client/indexed_db.js";

const PREFIX = "jungletable.";

/** It counts only while localStorage still holds what it `replaces`.
 * @typedef {{key: string, text: string, replaces: string | null}} Overflow */

const database = new Database("jungletable-overflow", { values: "key" });
/** @type {Map<string, Overflow>} */
const overflow = new Map();
/** The keys whose last value is stored nowhere. @type {Set<string>} */
const unsaved = new Set();
/** @type {Promise<unknown>} */
let writing = Promise.resolve();

const otherTabs = new BroadcastChannel("jungletable-overflow");
otherTabs.onmessage = ({ data }) =>
  data.text ? overflow.set(data.key, data) : overflow.delete(data.key);

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
  const [text, newer] = [stored(key), overflow.get(key)];
  try {
    return JSON.parse((newer?.replaces === text ? newer.text : text) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + key, text);
    if (overflow.delete(key)) write({ key }, (values) => values.delete(key));
  } catch {
    const newer = { key, text, replaces: stored(key) };
    overflow.set(key, newer);
    write(newer, (values) => values.put(newer));
  }
}

/** @param {{key: string} | Overflow} news @param {(values: IDBObjectStore) => IDBRequest} work */
function write(news, work) {
  otherTabs.postMessage(news);
  writing = writing
    .then(() => database.transact("values", "readwrite", work))
    .then(
      () => unsaved.delete(news.key),
      () => ("text" in news ? unsaved.add(news.key) : unsaved.delete(news.key)),
    );
}

/** The page waits for this before it reads anything but the settings. */
export async function loadOverflow() {
  const reading = database.transact("values", "readonly", (values) => values.getAll());
  for (const one of await reading.catch(() => [])) {
    if (!overflow.has(one.key)) overflow.set(one.key, one);
  }
}

/** Resolves once all that `store` was given is stored, or has been refused. */
export const whenStored = () => writing;

export const reload = () => writing.then(() => location.reload());

/** Whether something is kept only until the page is closed. */
export const hasUnsavedValues = () => unsaved.size > 0;

/** Every stored value, by its key. @returns {Record<string, unknown>} */
export function loadAll() {
  const keys = [...overflow.keys()];
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.push(key.slice(PREFIX.length));
  } catch {
    // Storage is refused, so the overflow has everything.
  }
  return Object.fromEntries(keys.map((key) => [key, load(key, null)]));
}
