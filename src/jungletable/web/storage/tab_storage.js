// What belongs to one tab, and outlasts its reload. Where storage is refused, it lasts until then.

/** @type {Map<string, string>} */
const written = new Map();

/** @param {string} key @returns {any} */
export function loadForTab(key) {
  try {
    return JSON.parse(written.get(key) ?? sessionStorage[`jungletable.${key}`]) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function storeForTab(key, value) {
  const text = JSON.stringify(value ?? null);
  written.set(key, text);
  try {
    sessionStorage.setItem(`jungletable.${key}`, text);
  } catch {
    // `written` has it.
  }
}
