// The days on which this player made a move or tried a puzzle, by this device's calendar.

import { storeLearning } from "./learning.js";
import { load } from "./local_storage.js";

/** The days since 1970. */
export function dayOf(date = new Date()) {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/** @param {string} game @returns {number[]} */
const daysIn = (game) => load(`days.${game}`, []);

/** @param {string} game */
export function noteDay(game) {
  const days = daysIn(game);
  if (!days.includes(dayOf())) storeLearning("days", game, [...days, dayOf()]);
}

/** A run that reached yesterday stands until today is over. @param {string[]} games */
export function daysInARow(games) {
  const days = new Set(games.flatMap(daysIn));
  const last = days.has(dayOf()) ? dayOf() : dayOf() - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count;
}
