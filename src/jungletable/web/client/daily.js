// The call for the puzzle of a day. It is apart from `study.js`, which the first page does not load.

/** @import { DailyPuzzle } from "./types.js" */
import { request } from "./transport.js";

/** @param {string} game @param {number} day since 1970 @returns {Promise<DailyPuzzle>} */
export const fetchDailyPuzzle = (game, day, isQuiet = false) =>
  request(`teaching/${game}/daily`, { body: { day }, isQuiet });
