// Sends each call to the back end that answers it: the server, or the app's own engine.

import * as http from "./http.js";

/**
 * @typedef {object} CallOptions
 * @property {object} [body] makes it a POST
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] in ms, for the server, since a bad connection may never answer
 * @property {boolean} [isQuiet] whether nobody is waiting for it
 * @property {boolean} [needsServer] whether it concerns other devices
 */
/** @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket */
/** @typedef {Pick<typeof http, "request" | "stream" | "openSocket">} BackEnd */

/** @type {(path: string, options?: CallOptions) => BackEnd} */
let backEndFor = () => http;

/** The app calls this before the page starts. @param {typeof backEndFor} choose */
export function routeCalls(choose) {
  backEndFor = choose;
}

let waiting = 0;

/** While a call is awaited, the page shows a progress bar.
 * @template T @param {Promise<T>} call @param {CallOptions} options */
function shownAsWaiting(call, { isQuiet }) {
  /** @param {number} change */
  function count(change) {
    waiting += isQuiet ? 0 : change;
    document.documentElement.toggleAttribute("data-waiting", waiting > 0);
  }
  count(1);
  return call.finally(() => count(-1));
}

/** Returns the answer's JSON, or its text if it is plain text. Throws `Refused` or `NoAnswer`.
 * @param {string} path @param {CallOptions} options */
export const request = (path, options = {}) =>
  shownAsWaiting(backEndFor(path, options).request(path, options), options);

/** Hands over each event of a stream, and resolves when the stream ends.
 * @template T @param {string} path @param {CallOptions} options @param {(event: T) => void} receive */
export const stream = (path, options, receive) => backEndFor(path).stream(path, options, receive);

/** @param {string} path */
export const openSocket = (path) => backEndFor(path).openSocket(path);
