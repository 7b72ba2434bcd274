// The calls that say what has changed at the tables and tournaments that this browser lists.

/** @import { News, TableNews } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { request } from "./transport.js";

/** @typedef {Record<string, number>} Numbers by id, of the last entry that is known, or -1 */

/** @param {{tables: Numbers, tournaments: Numbers, entrants: Record<string, string[]>}} body
 *   `entrants` are, by tournament, those whose links this browser holds
 * @param {Token} token a player's key @returns {Promise<News>} */
export const fetchNews = (body, token) =>
  request("news", { body, token, isQuiet: true, needsServer: true });

/** Of the app's own tables. @param {Numbers} tables @returns {Promise<TableNews>} */
export const fetchLocalNews = (tables) => request("news", { body: { tables }, isQuiet: true });
