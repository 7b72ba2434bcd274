// Every puzzle that this browser has tried, and the solver's level that follows from them.
// Only the attempts are stored, so the histories of two devices can be joined.

import { dayOf } from "./days.js";
import { storeLearning } from "./learning.js";
import { load } from "./local_storage.js";

/** @typedef {[time: number, id: string, difficulty: number, isSolved: boolean]} Attempt */

const FIRST_LEVEL = 1000;

/** Oldest first. @param {string} game @returns {Attempt[]} */
export const attemptsIn = (game) => load(`attempts.${game}`, []).sort((a, b) => a[0] - b[0]);

/** @param {string} game @param {Attempt[]} attempts */
export const noteAttempts = (game, attempts) =>
  storeLearning("attempts", game, [...attemptsIn(game), ...attempts]);

/** The Elo rating after the first try of each puzzle, oldest first. `time` is in ms since 1970.
 * @param {string} game @returns {{time: number, level: number}[]} */
export function levelHistory(game) {
  const seen = new Set();
  let level = FIRST_LEVEL;
  return attemptsIn(game).flatMap(([time, id, difficulty, isSolved]) => {
    if (seen.has(id)) return [];
    const expected = 1 / (1 + 10 ** ((difficulty - level) / 400));
    const step = Math.max(32, 160 / (1 + seen.size / 5)); // a newcomer's level moves faster
    level += step * (Number(isSolved) - expected);
    seen.add(id);
    return { time, level: Math.round(level) };
  });
}

/** @param {string} game */
export const puzzleLevel = (game) => levelHistory(game).at(-1)?.level ?? FIRST_LEVEL;

/** @param {string} game */
export const dailyAddress = (game) => `#/puzzles/${game}/daily`;

/** @param {string} game @returns {number[]} */
const dailiesDone = (game) => load(`dailies.${game}`, []);

/** @param {string} game */
export const isDailyDone = (game) => dailiesDone(game).includes(dayOf());

/** @param {string} game */
export const noteDailyDone = (game) =>
  storeLearning("dailies", game, [...new Set([...dailiesDone(game), dayOf()])]);
