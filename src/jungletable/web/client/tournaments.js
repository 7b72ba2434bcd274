// The calls about tournaments. `token` is the organiser's, an entrant's, or a player's key.

/** @import { EntrantsLink, OpenedTournament, TakenLink, TournamentNow } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { addressOf } from "./http.js";
import { patched } from "./patches.js";
import { request } from "./transport.js";

/** @typedef {{places: (number | null)[], scores: number[] | null}} Outcome */

/** @param {string} id @param {string} action @param {Token} token @returns {Promise<any>} */
const change = (id, action, token, body = {}) =>
  request(`tournaments/${id}/${action}`, { body, token, needsServer: true });

/** @param {object} body @param {Token} token @returns {Promise<OpenedTournament>} */
export const openTournament = (body, token) =>
  request("tournaments", { body, token, needsServer: true });

/** Gives an empty object if it is still as it is known.
 * @param {string} id @param {Token} token @param {TournamentNow} [known]
 * @returns {Promise<TournamentNow | {id?: undefined}>} */
export async function fetchTournament(id, token, known) {
  const query = `version=${known?.version ?? -1}&stamp=${known?.stamp ?? ""}&patch=true`;
  const options = { token, isQuiet: Boolean(known), needsServer: true };
  const { patch, ...rest } = await request(`tournaments/${id}?${query}`, options);
  if (!patch || !known) return rest;
  // A patch has the standings in the entrants' order, which also decides between equal ranks.
  const rows = new Map(known.standings.map((row) => [row.player, row]));
  const standings = known.entrants.flatMap((entrant) => rows.get(entrant.id) ?? []);
  const now = patched({ ...known, standings }, patch);
  return {
    ...now,
    ...rest,
    standings: now.standings.toSorted((one, other) => one.rank - other.rank),
  };
}

/** @param {string} id @param {Token} token
 * @param {{name?: string, level?: string, id?: string, key?: string}} [other] whom the organiser adds */
export const enter = (id, token, other) => change(id, "entrants", token, other);

/** @param {string} id @param {Token} token @param {string} entrant */
export const leave = (id, token, entrant) => change(id, `entrants/${entrant}/leave`, token);

/** @param {string} id @param {Token} token @param {{number: number, real_tables: boolean}} round */
export const pairRound = (id, token, round) => change(id, "rounds", token, round);

/** @param {string} id @param {Token} token @param {string} table
 * @param {Outcome & {version: number}} outcome */
export const reportResult = (id, token, table, outcome) =>
  change(id, `tables/${table}/result`, token, outcome);

/** @param {string} id @param {Token} token @param {string} entrant @param {string} name */
export const renameEntrant = (id, token, entrant, name) =>
  change(id, `entrants/${entrant}/name`, token, { name });

/** @param {string} id @param {Token} token @param {string} entrant @returns {Promise<EntrantsLink>} */
export const makeLink = (id, token, entrant) => change(id, `entrants/${entrant}/link`, token);

/** @param {string} id @param {string} given @param {string} token @returns {Promise<TakenLink>} */
export const takeLink = (id, given, token) => change(id, "token", given, { token });

/** @param {string} id @param {Token} key @returns {Promise<{token: string}>} */
export const renewOrganiserToken = (id, key) => change(id, "organiser-token", key);

/** @param {string} id @param {Token} token */
export const endTournament = (id, token) => change(id, "end", token);

/** @param {string} id @param {"qr.svg" | "standings.csv" | "records.zip"} file */
export const fileAddress = (id, file) =>
  addressOf(`tournaments/${id}/${file}?language=${document.documentElement.lang}`);
