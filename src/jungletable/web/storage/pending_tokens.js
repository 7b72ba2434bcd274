// Seat tokens that are not confirmed yet: from a link, or sent in a call whose answer was lost.
// Each is stored before it is tried, so that no lost answer or reload loses a seat.

import { Refused } from "../client/errors.js";
import { fetchTable, replaceToken } from "../client/tables.js";
import { load, store } from "./local_storage.js";
import { keepSeat, savedTable } from "./saved_tables.js";

const IN_FLIGHT = 600_000; // ms after which a call that has not arrived never will

/** `made` is when this page made the token, and `replaces` is the link's token that it is to replace.
 * @typedef {{token: string, made?: number, replaces?: string}} Pending */

/** By table. @returns {Record<string, Pending | undefined>} */
const pending = () => load("pending", {});

/** @param {string} id @param {Pending | undefined} entry */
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
export function expectToken(id, token) {
  if (pending()[id]?.replaces !== token) setPending(id, { token });
}

/** @param {string} id @param {string} token one that this page made for a whole tournament */
export const expectOwnToken = (id, token) => setPending(id, { token, made: Date.now() });

/** @param {string} id */
const heldTokens = (id) => Object.values(savedTable(id)?.tokens ?? {});

/** @param {unknown} error @returns {error is Refused} */
const isForGood = (error) => error instanceof Refused && error.status < 500;

/** Keeps the seat of the table's pending token, if that works by now.
 *
 * Someone else made a reissued link, and may have looked at its hand. So the link is first
 * replaced with a token that only this device knows, and the hand is dealt again.
 * @param {string} id @returns {Promise<{isSeated?: boolean, isRedealt?: boolean, refusal?: Refused}>} */
export async function claimSeat(id) {
  const { token, made, replaces } = pending()[id] ?? {};
  if (!token) return {};
  /** It may also be refused because an earlier try got through. @type {unknown} */
  const notReplaced = replaces && (await replaceToken(id, replaces, token).catch((error) => error));
  try {
    const table = await fetchTable(id, { token, isQuiet: true });
    const { seat, lent, can_reclaim, played, redealt, status } = table;
    const isLent = seat !== null && lent.includes(seat) && !can_reclaim;
    if (isLent && !made && !heldTokens(id).includes(token)) {
      if (pending()[id]?.token === token)
        setPending(id, { token: randomToken(), made: Date.now(), replaces: token });
      return claimSeat(id);
    }
    keepSeat(table, token);
    setPending(id, undefined);
    const isRedealt = isLent && status === "playing" && redealt.includes(seat);
    return { isSeated: true, isRedealt: isRedealt && played.includes(seat) };
  } catch (error) {
    if (!isForGood(error) || pending()[id]?.token !== token) return {};
    const { why } = error.details;
    const refusal = isForGood(notReplaced) ? notReplaced : made ? undefined : error;
    const isOnItsWay = why === "unknown" && !refusal && made && Date.now() - made < IN_FLIGHT;
    if (why !== "pending" && !isOnItsWay) setPending(id, undefined);
    // People tap a link again long after this device has replaced it.
    return why === "replaced" && heldTokens(id).length ? {} : { refusal };
  }
}

/** Claims the seats of a player who left a table before Join was answered. */
export const claimOwnSeats = () =>
  Promise.all(Object.entries(pending()).map(([id, entry]) => entry?.made && claimSeat(id)));
