// Seat tokens that are not confirmed yet: from a link, or sent in a call whose answer was lost.
// Each is stored before it is tried, so that no lost answer or reload loses a seat.

import { Refused } from "../client/errors.js";
import { fetchTable } from "../client/tables.js";
import { load, store } from "./local_storage.js";
import { keepSeat } from "./saved_tables.js";

const IN_FLIGHT = 600_000; // ms after which a call that has not arrived never will

/** By table. `made` is when this page made it. @returns {Record<string, {token: string, made?: number} | undefined>} */
const pending = () => load("pending", {});

/** @param {string} id @param {{token: string, made?: number} | undefined} entry */
const setPending = (id, entry) => store("pending", { ...pending(), [id]: entry });

export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The same one until it is claimed, so that a second try takes no second seat. @param {string} id */
export function ownToken(id) {
  const known = pending()[id];
  const token = known?.made ? known.token : randomToken();
  setPending(id, { token, made: Date.now() });
  return token;
}

/** @param {string} id @param {string} token from a seat's link */
export const expectToken = (id, token) => setPending(id, { token });

/** Keeps the seat of the table's pending token, if that works by now.
 * @param {string} id @returns {Promise<{isSeated?: boolean, refusal?: Refused}>} */
export async function claimSeat(id) {
  const { token, made } = pending()[id] ?? {};
  if (!token) return {};
  try {
    const table = await fetchTable(id, { token, isQuiet: true });
    keepSeat(table, token);
    setPending(id, undefined);
    return { isSeated: true };
  } catch (error) {
    if (!(error instanceof Refused) || error.status >= 500) return {};
    const { why } = error.details;
    const isOnItsWay = why === "unknown" && made && Date.now() - made < IN_FLIGHT;
    if (why !== "pending" && !isOnItsWay) setPending(id, undefined);
    return made ? {} : { refusal: error };
  }
}

/** Claims the seats of a player who left a table before Join was answered. */
export const claimOwnSeats = () =>
  Promise.all(Object.entries(pending()).map(([id, entry]) => entry?.made && claimSeat(id)));
