// Applies what the server says has changed. `support/patches.py` describes a patch.

/** The old value stays as it is. @template T @param {T} old @param {any} patch @returns {T} */
export function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  /** @type {any} */
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, change] of Object.entries(patch)) {
    if (Array.isArray(change) && !change.length) delete copy[key];
    else copy[key] = patched(copy[key], change);
  }
  return copy;
}
