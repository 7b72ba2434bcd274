// Reads and writes localStorage. Where that is refused, values last until the page is closed.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage[`jungletable.${key}`]) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  try {
    localStorage.setItem(`jungletable.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** Whether something is kept only until the page is closed. */
export const hasUnsavedValues = () => fallback.size > 0;

/** Every stored value, by its key. @returns {Record<string, unknown>} */
export function loadAll() {
  const keys = [...fallback.keys()];
  try {
    for (const key of Object.keys(localStorage))
      keys.push(...(key.match(/^jungletable\.(.+)/)?.slice(1) ?? []));
  } catch {
    // Storage is refused, so the fallback has everything.
  }
  return Object.fromEntries(keys.map((key) => [key, load(key, null)]));
}
