// Which lessons and puzzles this browser has done.

import { storeLearning } from "../../storage/learning.js";
import { load } from "../../storage/local_storage.js";

/** "solved" at the first try, or else "helped". @param {string} game
 * @returns {Record<string, string | undefined>} */
export const progressIn = (game) => load(`progress.${game}`, {});

/** Those where a try has failed or the answer has been shown. @param {string} game
 * @returns {string[]} */
export const helpedIn = (game) => load(`helped.${game}`, []);

/** @param {string} game @param {string} id */
export const noteHelped = (game, id) =>
  storeLearning("helped", game, [...new Set([...helpedIn(game), id])]);

/** The first result stands. @param {string} game @param {string} id @param {string} how */
export const noteDone = (game, id, how) =>
  storeLearning("progress", game, { [id]: how, ...progressIn(game) });
