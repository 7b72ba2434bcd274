// The calls about finished games. `held` are the games that this browser keeps itself.

/** @import { FinishedGame, GameList, Milestones, Progress } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { isApp } from "./app_info.js";
import { NoAnswer } from "./errors.js";
import { callAsPlayer } from "./players.js";
import { request } from "./transport.js";

/** @typedef {{game?: string, rival?: string, result?: string}} Filter */
/** @typedef {{held: FinishedGame[], key: Token}} Sources the key adds its player's games */
/** @typedef {{isPartial?: boolean}} Partly whether the player's games on the server are missing */

const MAX_LETTERS = 900_000; // a server takes a million

/** As many of the latest as a server takes. @param {FinishedGame[]} held */
function fitting(held) {
  let letters = 0;
  return held.filter((game) => {
    letters += JSON.stringify(game).length + 1;
    return letters < MAX_LETTERS;
  });
}

/** The app answers by itself, unless a server has more games and can be reached.
 * @param {string} what @param {Sources} sources @param {object} asked */
async function ask(what, { held, key }, asked, isQuiet = false) {
  const path = `history/${what}`;
  const here = () => request(path, { body: { held: JSON.stringify(held), ...asked }, isQuiet });
  if (isApp && !key) return here();
  try {
    const body = { held: JSON.stringify(fitting(held)), ...asked };
    return await request(path, { body, token: key, isQuiet, needsServer: true });
  } catch (error) {
    if (!(isApp && error instanceof NoAnswer)) throw error;
    return { ...(await here()), isPartial: true };
  }
}

/** @param {Sources} sources @param {Filter} filter @param {number} skip
 * @returns {Promise<GameList & Partly>} */
export const fetchGames = (sources, filter, skip) => ask("games", sources, { ...filter, skip });

/** @param {Sources} sources @param {string} game @returns {Promise<Progress & Partly>} */
export const fetchProgress = (sources, game, isQuiet = false) =>
  ask("progress", sources, { game }, isQuiet);

/** @param {Sources} sources @param {string} game @param {string} table
 * @returns {Promise<{milestones: Milestones | null} & Partly>} */
export const fetchMilestones = (sources, game, table) =>
  ask("milestones", sources, { game, table }, true);

/** @param {string} id of a finished table @param {Token} token @returns {Promise<FinishedGame>} */
export const fetchResult = (id, token) => request(`tables/${id}/result`, { token, isQuiet: true });

/** Gives the player a finished game of the app's own, and returns the id of its copy.
 * @param {string} id @returns {Promise<string>} */
export async function sendGame(id) {
  const body = await request(`tables/${id}/to-send`, { isQuiet: true });
  return (await callAsPlayer("/sent-games", { body, isQuiet: true })).id;
}
