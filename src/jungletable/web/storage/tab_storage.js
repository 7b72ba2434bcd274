// What belongs to one tab, and outlasts its reload. Where storage is refused, it lasts until then.

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} key @returns {any} */
export function loadForTab(key) {
  try {
    return JSON.parse(refused.get(key) ?? sessionStorage[`jungletable.${key}`]) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function storeForTab(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    sessionStorage.setItem(`jungletable.${key}`, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}
