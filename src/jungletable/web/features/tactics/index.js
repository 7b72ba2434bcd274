// The screens under #/tactics/GAME. After the game may come a lesson's id, and a position's number.

/** @import { ExerciseId } from "../../client/study.js" */
import { fetchTactics, tryExercise } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { html } from "../../vendor/lit.js";
import { articleOf, drawArticle } from "../rules/article.js";
import { readingPage } from "../study_common/reading_page.js";
import { courseScreen, tacticScreen } from "./course_screens.js";
import { ExampleScreen } from "./example_screen.js";

/** @param {string} game @param {string[]} address the parts after the game */
export async function tacticsRoute(game, [name, place]) {
  const { cards } = await fetchTactics(game);
  const names = [...new Set(cards.map((card) => card.lesson))];
  const lessons = names.map((lesson) => cards.filter((card) => card.lesson === lesson));
  if (!name) return courseScreen(game, lessons);
  const index = names.indexOf(name);
  if (index < 0) return undefined;
  const [examples, next] = [lessons[index], names[index + 1]];
  if (!place) return tacticScreen(game, examples, next);
  const card = examples[Number(place) - 1];
  if (!card) return undefined;
  /** @type {ExerciseId} */
  const id = { game, kind: "tactics", number: cards.indexOf(card) + 1 };
  return new ExampleScreen(id, await tryExercise(id, []), examples, next);
}

/** @param {string} game */
export const strategyScreen = (game) =>
  readingPage(
    game,
    "page.tactics.guide",
    () =>
      html`<article class="article">${drawArticle(GAMES[game], articleOf(game, "strategy"))}</article>`,
  );
