// The calls that reach a player elsewhere: Web Push, and invitations to rivals.

/** @import { Invitations } from "./types.js" */
import { callAsPlayer, KEY } from "./players.js";
import { request } from "./transport.js";

/** The server's key, and where it sends this device's messages.
 * @returns {Promise<{key: string, endpoint: string | null}>} */
export const fetchPush = () => callAsPlayer("/push", { isQuiet: true });

/** @param {PushSubscriptionJSON} subscription */
export const startPush = ({ endpoint, keys }) =>
  callAsPlayer("/push", { body: { endpoint, keys }, isQuiet: true });

export const stopPush = () => callAsPlayer("/push/stop", { body: {} });

/** @returns {Promise<Invitations>} */
export const fetchInvitations = () => callAsPlayer("/invitations", { isQuiet: true });

/** @param {string} id a table's @param {string} player */
export const invite = (id, player) =>
  request(`tables/${id}/invitations`, { body: { player }, token: KEY });

/** @param {string} id a table's */
export const declineInvitation = (id) =>
  request(`tables/${id}/invitations/decline`, { body: {}, token: KEY });
