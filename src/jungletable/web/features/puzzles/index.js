// The screens under #/puzzles/GAME. After the game may come a puzzle's id or number, or a series:
// "next", "daily", "modules" or a theme. After an id may come the series that Next goes on with.

import { fetchDailyPuzzle } from "../../client/daily.js";
/** @import { ExerciseId } from "../../client/study.js" */
import { fetchPuzzles, tryExercise } from "../../client/study.js";
import { dayOf } from "../../storage/days.js";
import { PuzzleScreen } from "./puzzle_screen.js";
import { puzzlesScreen, withdrawnScreen } from "./puzzles_screen.js";
import { cardsIn, carryOverProgress, nextCard } from "./schedule.js";

/** @param {import("../../client/types.js").Catalogue} catalogue
 * @param {string} game @param {string[]} address the parts after the game */
export async function puzzleRoute(catalogue, game, [place, then]) {
  const puzzles = await fetchPuzzles(game);
  const { cards, withdrawn, themes } = puzzles;
  carryOverProgress(game, [...cards, ...withdrawn]);
  if (!place) return puzzlesScreen(game, puzzles);
  /** @param {{id: string, number: number}} puzzle */
  const isNamed = ({ id, number }) => id === place || String(number) === place;
  if (withdrawn.some(isNamed)) return withdrawnScreen(game);
  const names = ["next", ...themes, ...(cards.some((card) => card.modules) ? ["modules"] : [])];
  const today = await fetchDailyPuzzle(game, dayOf());
  const daily = cards.find(({ id }) => id === today.id);
  let card = place === "daily" ? daily : cards.find(isNamed);
  if (names.includes(place)) card = nextCard(game, cardsIn(cards, place));
  if (!card) return undefined;
  const series = names.find((name) => name === place || name === then) ?? "next";
  /** @type {ExerciseId} */
  const id = { game, kind: "puzzles", number: card.number };
  return new PuzzleScreen(catalogue, id, await tryExercise(id, []), {
    card,
    series,
    isDaily: card === daily,
  });
}
