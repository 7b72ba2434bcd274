// The calls about tournaments. `token` is the organiser's, or a player's key.

/** @import { OpenedTournament, TournamentNow } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { addressOf } from "./http.js";
import { request } from "./transport.js";

/** @typedef {{places: (number | null)[], scores: number[] | null}} Outcome */

/** @param {string} id @param {string} action @param {Token} token @returns {Promise<any>} */
const change = (id, action, token, body = {}) =>
  request(`tournaments/${id}/${action}`, { body, token, needsServer: true });

/** @param {object} body @param {Token} token @returns {Promise<OpenedTournament>} */
export const openTournament = (body, token) =>
  request("tournaments", { body, token, needsServer: true });

/** Gives an empty object if it still has this version.
 * @param {string} id @param {Token} token @returns {Promise<TournamentNow | {id?: undefined}>} */
export const fetchTournament = (id, token, version = -1) =>
  request(`tournaments/${id}?version=${version}`, {
    token,
    isQuiet: version >= 0,
    needsServer: true,
  });

/** @param {string} id @param {Token} token
 * @param {{name?: string, level?: string, id?: string}} [other] whom the organiser adds */
export const enter = (id, token, other) => change(id, "entrants", token, other);

/** @param {string} id @param {Token} token @param {string} entrant */
export const leave = (id, token, entrant) => change(id, `entrants/${entrant}/leave`, token);

/** @param {string} id @param {Token} token @param {{number: number, real_tables: boolean}} round */
export const pairRound = (id, token, round) => change(id, "rounds", token, round);

/** @param {string} id @param {Token} token @param {string} table @param {Outcome} outcome */
export const reportResult = (id, token, table, outcome) =>
  change(id, `tables/${table}/result`, token, outcome);

/** @param {string} id @param {Token} token @param {string} table @param {number} seat
 * @returns {Promise<{token: string}>} */
export const handOverSeat = (id, token, table, seat) =>
  change(id, `tables/${table}/seats/${seat}`, token);

/** @param {string} id @param {Token} token */
export const endTournament = (id, token) => change(id, "end", token);

/** @param {string} id @param {"qr.svg" | "standings.csv" | "records.zip"} file */
export const fileAddress = (id, file) =>
  addressOf(`tournaments/${id}/${file}?language=${document.documentElement.lang}`);
