// Calls to the server. Each has a deadline, since a bad connection may never answer at all.

/** @import { Refusal } from "./types.js" */
import { settings } from "../storage/settings.js";
import { playerWords } from "../ui/text/errors.js";
import { t } from "../ui/text/messages.js";

/**
 * @typedef {object} CallOptions
 * @property {object} [body]
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] in ms
 * @property {boolean} [isQuiet] whether nobody is waiting for it
 */

export const TIMEOUT = 15_000;
export const SHORT_TIMEOUT = 4000;
const RETRY_DELAY = 1000;
const TRIES = 3;

let waiting = 0;

/** The server's reason for a refusal, with its arguments. */
export class Refused extends Error {
  /** @param {Refusal} refusal @param {number} status */
  constructor({ code, message, details }, status) {
    super(message);
    this.code = code;
    this.details = details;
    this.status = status;
  }
}

/** No answer came. The call may have taken effect all the same. */
export class NoAnswer extends Error {
  constructor() {
    super(t("page.error.unreachable"));
  }
}

/** While a call is awaited, the page shows a progress bar. @param {number} change */
function countWaiting(change) {
  waiting += change;
  document.documentElement.toggleAttribute("data-waiting", waiting > 0);
}

/** A failure throws an error that `reason` puts into words.
 * @template T @param {string} path @param {CallOptions} options
 * @param {(response: Response) => Promise<T>} read must end before the deadline too */
async function exchange(path, { body, token, signal, timeout = TIMEOUT, isQuiet }, read) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Accept-Language": settings.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const sent = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const stopping = new AbortController();
  signal?.addEventListener("abort", () => stopping.abort());
  const timer = setTimeout(() => stopping.abort(), timeout);
  countWaiting(isQuiet ? 0 : 1);
  try {
    const response = await fetch(`api/${path}`, { headers, signal: stopping.signal, ...sent });
    if (response.ok) return await read(response);
    const refusal = await response.json();
    throw refusal.message ? new Refused(refusal, response.status) : new NoAnswer();
  } catch (error) {
    throw error instanceof Refused ? error : new NoAnswer();
  } finally {
    clearTimeout(timer);
    countWaiting(isQuiet ? 0 : -1);
  }
}

/** A deadline for what cannot be cancelled. @template T @param {Promise<T>} work @returns {Promise<T>} */
export const within = (work, timeout = TIMEOUT) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), timeout);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** Gives the answer's JSON. @param {string} path @param {CallOptions} options */
export const call = (path, options = {}) =>
  exchange(path, options, async (response) => (response.status === 204 ? {} : response.json()));

/** Gives the answer's text. @param {string} path @param {CallOptions} options */
export const callForText = (path, options = {}) =>
  exchange(path, options, (response) => response.text());

/** Gives the answer once it begins, for a stream. @param {string} path @param {CallOptions} options */
export const request = (path, options = {}) =>
  exchange(path, options, async (response) => response);

/**
 * Sends a call that cannot count twice, again and again until it is answered.
 * Gives nothing if an earlier try seems to have got through. `signal` ends only the repeating,
 * since cutting a call short would close a connection that the next call can use.
 * @param {string} path
 * @param {CallOptions & {tries?: number, stalled?: () => void}} options
 */
export async function deliver(path, { tries = TRIES, stalled, signal, ...options }) {
  for (let tried = 1; ; tried++) {
    try {
      return await call(path, { ...options, timeout: Math.min(TIMEOUT, tried * SHORT_TIMEOUT) });
    } catch (error) {
      const status = error instanceof Refused ? error.status : undefined;
      if (status === 409 && tried > 1) return undefined;
      if ((status && status !== 503) || tried >= tries || signal?.aborted) throw error;
    }
    stalled?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    signal?.throwIfAborted();
  }
}

/** @param {unknown} error */
export function reason(error) {
  if (error instanceof Refused) return playerWords(error);
  return error instanceof Error ? error.message : String(error);
}
