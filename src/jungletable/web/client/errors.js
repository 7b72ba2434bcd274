// The two ways in which a call fails, and deadlines.

/** @import { Refusal } from "./types.js" */

export const TIMEOUT = 15_000;
export const SHORT_TIMEOUT = 4000;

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
export class NoAnswer extends Error {}

/** The code with which the server asks for the club's password. */
export const PASSWORD_NEEDED = "server.password_needed";
/** Who is told of that. The call itself fails as `NoAnswer`, so that no token or move is dropped.
 * @type {{listener(isQuiet: boolean): void}} */
export const passwordRequests = { listener() {} };

/** A deadline for what cannot be cancelled. @template T @param {Promise<T>} work @returns {Promise<T>} */
export const within = (work, timeout = TIMEOUT) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), timeout);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** A browser remembers a script that did not load, until the page is loaded anew. */
export class MissingScript extends NoAnswer {}
