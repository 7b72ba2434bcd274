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
