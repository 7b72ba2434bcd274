// Keeps a player's progress in lessons and puzzles on the server too, where every device adds to it.

import { callAsPlayer } from "../client/players.js";
import { load, store } from "./local_storage.js";
import { currentPlayer } from "./player.js";

/** The stored keys, each followed by a game's name, and what they hold at first. */
const KINDS = { progress: {}, helped: [], attempts: [], dailies: [], days: [] };

/** @type {string[]} */
let games = [];
let queue = Promise.resolve();
let changes = 0;

/** @param {string} game @returns {Record<string, unknown>} */
const learningIn = (game) =>
  Object.fromEntries(
    Object.entries(KINDS).map(([kind, none]) => [kind, load(`${kind}.${game}`, none)]),
  );

/** @param {object} items */
const isEmpty = (items) => !Object.keys(items).length;

/** Gives all that the server has then. @param {(game: string) => object} learning */
function send(learning) {
  const byGame = Object.fromEntries(games.map((game) => [game, learning(game)]));
  const body = { learning: JSON.stringify(byGame) };
  return callAsPlayer("/learning", { body, isQuiet: true });
}

async function exchange() {
  const [player, before] = [currentPlayer()?.id, changes];
  if (!player || !games.length) return;
  // What another player left here goes only to one who has nothing yet, as after a lost key.
  let whole = load("learner", player) === player ? undefined : await send(() => KINDS);
  if (!whole || games.every((game) => Object.values(whole[game]).every(isEmpty)))
    whole = await send(learningIn);
  if (changes !== before || currentPlayer()?.id !== player) return; // another exchange follows
  for (const game of games) {
    for (const kind of Object.keys(KINDS)) store(`${kind}.${game}`, whole[game][kind]);
  }
  store("learner", player);
}

/** Never fails: what could not be sent goes with the next exchange. @param {string[]} names */
export function syncLearning(names = games) {
  games = names;
  const asked = ++changes;
  queue = queue.then(() => (asked === changes ? exchange() : undefined)).catch(() => {});
  return queue;
}

/** @param {keyof typeof KINDS} kind @param {string} game @param {unknown} value */
export function storeLearning(kind, game, value) {
  store(`${kind}.${game}`, value);
  syncLearning();
}
