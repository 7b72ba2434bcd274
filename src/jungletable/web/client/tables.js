// The calls about tables. `id` is a table's, and `token` is a seat's or the creator's.

/** @import { Frame, Lobby, OpenedTable, Table, TableRequest, TableUpdate } from "./types.js" */
import { isLocal } from "./app_info.js";
import { TableConnection } from "./connection.js";
import { Refused, SHORT_TIMEOUT, TIMEOUT } from "./errors.js";
import { addressOf } from "./http.js";
import { request } from "./transport.js";

/**
 * @typedef {object} Retry
 * @property {number} [tries]
 * @property {() => void} [stalled] is called after each try that got no answer
 * @property {AbortSignal} [signal] ends only the repeating, since cutting a call short would close
 *   a connection that the next call can use
 */
/** @typedef {string | undefined} Token */

const RETRY_DELAY = 1000;

/** @returns {Promise<Lobby>} */
export const fetchLobby = () => request("lobby", { isQuiet: true, needsServer: true });

/** @param {object} body the game, its options and its seats
 * @param {boolean} needsServer whether someone will join from another device
 * @param {Token} [token] the key of the player who opens it
 * @returns {Promise<OpenedTable>} */
export const openTable = (body, needsServer, token) =>
  request("tables", { body, needsServer, token });

/** @param {string} id @param {{token?: string, isQuiet?: boolean, timeout?: number}} options
 * @returns {Promise<Table>} */
export const fetchTable = (id, options) => request(`tables/${id}`, options);

/** @param {string} id @param {Token} token @param {(update: TableUpdate) => void} receive
 * @param {() => void} changed is called when the connection's `state` changes */
export const watchTable = (id, token, receive, changed) =>
  new TableConnection(`tables/${id}/live`, token, receive, changed);

/** The game after `count` steps.
 * @template P, D @param {string} id @param {Token} token @param {number} count
 * @returns {Promise<Frame<P, D>>} */
export const fetchFrame = (id, token, count) =>
  request(`tables/${id}/positions/${count}`, { token, timeout: SHORT_TIMEOUT });

/** The record, with the secrets of these tokens' seats, up to `moves` if that is given.
 * @param {string} id @param {Token[]} tokens @param {number} [moves] @returns {Promise<string>} */
export const fetchRecordText = (id, [token, ...consents], moves) =>
  request(`tables/${id}/record`, { token, body: { consents, moves } });

/** Deletes a table that the app keeps on this device. A server's table stays. @param {string} id */
export const deleteLocalTable = (id) =>
  isLocal(id) && request(`tables/${id}/delete`).catch(() => {});

/** @param {string} id */
export const qrCodeAddress = (id) => addressOf(`tables/${id}/qr.svg`);

/** @param {string} id @param {Token} token @param {{version: number, move: string}} body
 * @param {Retry} retry */
export const makeMove = (id, token, body, retry) => change(id, "moves", token, body, retry);

/** Asks for a take-back, a stand-in or a new link.
 * @param {string} id @param {Token[]} tokens of everyone at this device, who all agree
 * @param {TableRequest & {version: number}} body @param {Retry} [retry] */
export const makeRequest = (id, [token, ...consents], body, retry) =>
  change(id, "requests", token, { ...body, consents }, retry);

/** @param {string} id @param {Token} token @param {number} number @param {boolean} agree */
export const answerRequest = (id, token, number, agree) =>
  change(id, "answers", token, { number, agree });

/** @param {string} id @param {Token} token a new one, unless the key alone is to hold the seat
 * @param {number} seat @param {string} name @param {Token} [key] of the seat's player */
export const takeSeat = (id, token, seat, name, key) =>
  change(id, `seats/${seat}`, key, { name, token });

/** Makes a guest's seat a player's. @param {string} id @param {Token} token @param {string} key */
export const claimForPlayer = (id, token, key) => change(id, "claim", token, { key });

/** @param {string} id @param {Token} token */
export const resign = (id, token) => change(id, "resign", token);

/** @param {string} id @param {Token} token @param {number} seat */
export const freeSeat = (id, token, seat) => change(id, `seats/${seat}/free`, token);

/** @param {string} id @param {Token} token @param {number} seat @param {string} level */
export const seatBot = (id, token, seat, level) =>
  change(id, `seats/${seat}/bot`, token, { level });

/** @param {string} id @param {Token} token @param {boolean} wanted */
export const setStandIn = (id, token, wanted) => change(id, "standin", token, { wanted });

/** @param {string} id @param {Token} token @param {string} next */
export const replaceToken = (id, token, next) => change(id, "token", token, { token: next });

/** @param {string} id @param {Token} token */
export const reclaimSeat = (id, token) => change(id, "reclaim", token);

/** @param {string} id @param {Token} token @param {{text: string, key: string}} line */
export const sendChat = (id, token, line) => change(id, "chat", token, line);

/** @param {string} id @param {Token} token */
export const closeTable = (id, token) => change(id, "close", token);

/** @param {string} id @param {Token} token @returns {Promise<Table>} the new table */
export const joinRematch = (id, token) => change(id, "rematch", token);

/**
 * No change to a table can count twice, so it is sent again until it is answered.
 * Gives nothing if an earlier try seems to have got through.
 * @param {string} id @param {string} action @param {Token} token @param {Retry} retry
 */
export async function change(id, action, token, body = {}, retry = {}) {
  const { tries = 3, stalled, signal } = retry;
  for (let tried = 1; ; tried++) {
    try {
      const timeout = Math.min(TIMEOUT, tried * SHORT_TIMEOUT);
      return await request(`tables/${id}/${action}`, { body, token, timeout });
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

/** Says that the player has taken advice. @param {string} id @param {Token} token */
export const noteHelp = (id, token) =>
  request(`tables/${id}/help`, { token, body: {}, isQuiet: true });
