// The calls that trade a password for a pass, and those of the host's page.

/** @import { HostPlayers, HostResults, HostTable, HostTables, HostTournaments, WayBack } from "./generated.js" */
import * as http from "./http.js";
import { request } from "./transport.js";

/** @typedef {"tables" | "players" | "tournaments" | "results"} List */
/** @typedef {HostTables | HostPlayers | HostTournaments | HostResults} Found */

const REMOVAL_TIMEOUT = 300_000; // a name may stand at thousands of tables

/** The pass is kept in a cookie. @param {string} password */
export const giveClubPassword = (password) => http.request("club-password", { body: { password } });

/** @param {string} password @returns {Promise<{pass: string}>} */
export const giveHostPassword = (password) =>
  request("host-password", { body: { password }, needsServer: true });

/** @param {string} token @param {string} path @param {object} [body] @param {number} [timeout] */
const call = (token, path, body, timeout) =>
  request(`host/${path}`, { token, body, timeout, needsServer: true });

/** @param {string} token @param {List} list @param {string} q @param {number} page
 * @returns {Promise<Found>} */
export const fetchList = (token, list, q, page) =>
  call(token, `${list}?${new URLSearchParams({ q, page: String(page) })}`);

/** @param {string} token @param {string} id @returns {Promise<HostTable>} */
export const fetchHostTable = (token, id) => call(token, `tables/${id}`);

/** @param {string} token @param {string} id */
export const closeAnyTable = (token, id) => call(token, `tables/${id}/close`, {});

/** @param {string} token @param {string} id @param {number} line */
export const removeLine = (token, id, line) => call(token, `tables/${id}/chat/${line}/remove`, {});

/** @param {string} token @param {string} owner such as `players/ID` or `tables/ID/seats/0` */
export const removeName = (token, owner) =>
  call(token, `${owner}/name/remove`, {}, REMOVAL_TIMEOUT);

/** @param {string} token @param {string} owner `players/ID` or `tournaments/ID`
 * @returns {Promise<WayBack>} */
export const makeLink = (token, owner) => call(token, `${owner}/link`, {});
