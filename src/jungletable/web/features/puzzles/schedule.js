// Chooses which puzzle comes next: one near the solver's level, or a failed one that is due again.

import { dayOf, noteDay } from "../../storage/days.js";
/** @import { PuzzleCard, WithdrawnPuzzle } from "../../client/types.js" */
/** @import { Attempt } from "../../storage/puzzle_history.js" */
import { attemptsIn, noteAttempts, puzzleLevel } from "../../storage/puzzle_history.js";
import { helpedIn, progressIn } from "../lessons/progress.js";

const PUZZLES_BEFORE_REPEAT = 5;
const NEAREST = 5; // the next puzzle is one of this many

/** The puzzles of a series: a theme, "modules", or else all without modules.
 * @param {PuzzleCard[]} cards @param {string} [series] */
export function cardsIn(cards, series) {
  const served = cards.filter((card) => Boolean(card.modules) === (series === "modules"));
  const ofTheme = served.filter((card) => card.theme === series);
  return ofTheme.length ? ofTheme : served;
}

/** The puzzles whose last try failed, oldest first, with whether each is due again.
 * @param {string} game @returns {Map<string, boolean>} */
export function failedIn(game) {
  const [attempts, failed] = [attemptsIn(game), new Map()];
  for (const [index, [time, id, , isSolved]] of attempts.entries()) {
    const isDue =
      attempts.length - index > PUZZLES_BEFORE_REPEAT || dayOf(new Date(time)) < dayOf();
    failed.delete(id);
    if (!isSolved) failed.set(id, isDue);
  }
  return failed;
}

/** @param {string} game @param {PuzzleCard[]} cards */
export function nextCard(game, cards) {
  const [tried, failed] = [attemptsIn(game).map(([, id]) => id), failedIn(game)];
  const fresh = cards.filter(({ id }) => !tried.includes(id));
  const byAge = cards.toSorted((a, b) => tried.lastIndexOf(a.id) - tried.lastIndexOf(b.id));
  const due = byAge.find(({ id }) => failed.get(id));
  if (!fresh.length) return due ?? byAge[0];
  // A new puzzle comes between two repeats.
  if (due && tried.indexOf(tried[tried.length - 1]) === tried.length - 1) return due;
  const level = puzzleLevel(game);
  fresh.sort((a, b) => Math.abs(a.difficulty - level) - Math.abs(b.difficulty - level));
  return fresh[Math.floor(Math.random() * Math.min(NEAREST, fresh.length))];
}

/** A failed puzzle is cleared only once it is due, and not by a second try on the spot.
 * @param {string} game @param {PuzzleCard} card @param {boolean} isSolved */
export function noteResult(game, { id, difficulty }, isSolved) {
  noteDay(game);
  if (failedIn(game).get(id) !== false)
    noteAttempts(game, [[Date.now(), id, difficulty, isSolved]]);
}

/** The first release kept no attempts, only which puzzles were solved and which needed help.
 * @param {string} game @param {WithdrawnPuzzle[]} cards all, withdrawn or not */
export function carryOverProgress(game, cards) {
  const [done, helped] = [progressIn(game), helpedIn(game)];
  const tried = new Set(attemptsIn(game).map(([, id]) => id));
  /** @type {Attempt[]} */
  const earlier = cards
    .filter(({ id }) => !tried.has(id) && (done[id] || helped.includes(id)))
    .map(({ id, difficulty }) => [Date.now(), id, difficulty, done[id] === "solved"]);
  if (earlier.length) noteAttempts(game, earlier);
}
