// The calls that take back and correct what was entered at a real table.

/** @import { Frame } from "./types.js" */
/** @import { Retry, Token } from "./tables.js" */
import { change } from "./tables.js";
import { request } from "./transport.js";

/** @param {string} id @param {Token} token @param {number} version @param {Retry} retry */
export const undoEntry = (id, token, version, retry) =>
  change(id, "takeback", token, { version }, retry);

/** The game just before the step `at`, with all that could be entered there.
 * @template P, D, E @param {string} id @param {Token} token @param {number} at
 * @returns {Promise<Frame<P, D> & {previews: Record<string, E[]>}>} */
export const fetchAlternatives = (id, token, at) =>
  request(`tables/${id}/corrections/${at}`, { token });

/** @param {string} id @param {Token} token
 * @param {{version: number, at: number, move?: string}} body @param {Retry} retry */
export const correctMove = (id, token, body, retry) =>
  change(id, "corrections", token, body, retry);

/** @param {string} id @param {Token} token
 * @param {{version: number, at: number, seat: number, forgot: boolean}} body @param {Retry} retry */
export const forgetWork = (id, token, body, retry) => change(id, "forgotten", token, body, retry);
