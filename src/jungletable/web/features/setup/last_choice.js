// Keeps the expansions that were last set up for each game, with their number of players.

/** @import { Options } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { GAMES } from "../../games/index.js";
import { load, store } from "../../storage/local_storage.js";

/** @param {string} game @returns {{options?: Options, players?: number}} */
export const lastChoice = (game) => load(`expansions.${game}`, {});

/** @param {Plan} plan */
export function rememberChoice({ game, options, seats }) {
  const { expansions } = GAMES[game];
  if (!expansions) return;
  const chosen = Object.entries(options).filter(([name]) => expansions.options.includes(name));
  const choice = { options: Object.fromEntries(chosen), players: seats.length };
  store(`expansions.${game}`, chosen.length ? choice : {});
}
