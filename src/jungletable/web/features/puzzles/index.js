// The screens under #/puzzles/GAME. After the game may come a puzzle's id or number, or a series:
// "next", "daily", "modules" or a theme. After an id may come the series that Next goes on with.

/** @import { ExerciseId } from "../../client/study.js" */
import { fetchPuzzles, tryExercise } from "../../client/study.js";
import { PuzzleScreen } from "./puzzle_screen.js";
import { puzzlesScreen } from "./puzzles_screen.js";
import { cardsIn, carryOverProgress, dailyCard, nextCard } from "./schedule.js";

/** @param {string} game @param {string[]} address the parts after the game */
export async function puzzleRoute(game, [place, then]) {
  const { cards, themes } = await fetchPuzzles(game);
  carryOverProgress(game, cards);
  if (!place) return puzzlesScreen(game, cards, themes);
  const names = ["next", ...themes, ...(cards.some((card) => card.modules) ? ["modules"] : [])];
  const daily = dailyCard(cards);
  let card = place === "daily" ? daily : cards.find(({ id }) => id === place);
  card ??= names.includes(place) ? nextCard(game, cardsIn(cards, place)) : cards[Number(place) - 1];
  if (!card) return undefined;
  const series = names.find((name) => name === place || name === then) ?? "next";
  /** @type {ExerciseId} */
  const id = { game, kind: "puzzles", number: cards.indexOf(card) + 1 };
  return new PuzzleScreen(id, await tryExercise(id, []), { card, series, isDaily: card === daily });
}
