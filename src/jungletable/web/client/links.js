// The calls about games by link, and challenges.

/** @import { Challenge, LinkedGame, OpenedTable, Replayed, Table } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { request } from "./transport.js";

/** @param {LinkedGame} sent @param {number} seat @param {string} seed @returns {Promise<OpenedTable>} */
export const openLinkedTable = (sent, seat, seed) =>
  request("links/tables", { body: { sent, seat, seed } });

/** @param {string} id @param {Token} token @param {LinkedGame} sent
 * @returns {Promise<{relation: "ahead" | "level" | "behind" | "apart", table: Table}>} */
export const receiveLink = (id, token, sent) =>
  request(`tables/${id}/link`, { token, body: { sent } });

/** @param {string} id @param {Token} token @returns {Promise<LinkedGame>} */
export const fetchLink = (id, token) => request(`tables/${id}/link`, { token, isQuiet: true });

/** @param {string} id @returns {Promise<Challenge>} */
export const fetchChallenge = (id) => request(`tables/${id}/challenge`);

/** @param {Challenge} sent @returns {Promise<Replayed>} */
export const replayChallenge = (sent) => request("links/challenge", { body: { sent } });
