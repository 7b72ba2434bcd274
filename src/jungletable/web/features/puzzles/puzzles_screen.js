// The front page of a game's puzzles: the solver's level, the day's puzzle, the themes and the list.

/** @import { PuzzleCard, Puzzles } from "../../client/types.js" */
import { dailyAddress, isDailyDone, puzzleLevel } from "../../storage/puzzle_history.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { doneMark } from "../lessons/list_screen.js";
import { progressIn } from "../lessons/progress.js";
import { readingPage } from "../study_common/reading_page.js";
import { cardsIn, failedIn } from "./schedule.js";

/** @param {string} game */
const nextLink = (game) =>
  html`<a class="button primary" data-action="begin" href="#/puzzles/${game}/next"
    >${t("page.puzzles.next")}${icon("next")}</a>`;

/** For an old link. @param {string} game */
export const withdrawnScreen = (game) =>
  readingPage(
    game,
    "page.study.puzzles",
    () => html`<p role="status">${t("study.puzzle.withdrawn")}</p>
      <p class="button-row">${nextLink(game)}</p>`,
  );

/** @param {string} game @param {Puzzles} puzzles */
export function puzzlesScreen(game, { cards, withdrawn, themes }) {
  const done = progressIn(game);
  // What was solved still counts after it has been withdrawn.
  const counted = [...cards, ...withdrawn.filter(({ id }) => done[id])];
  /** @param {{id: string}[]} some */
  const countOf = (some) => ({ count: some.filter(({ id }) => done[id]).length, all: some.length });

  /** @param {string} series @param {string} title @param {PuzzleCard[]} some */
  function seriesLink(series, title, some) {
    const { count, all } = countOf(some);
    if (!all) return nothing;
    return html`<li><a class="button ${count === all ? "solved" : ""}" href="#/puzzles/${game}/${series}"
      ><span>${title}</span><small>${count}/${all}</small></a></li>`;
  }

  /** @param {PuzzleCard} card */
  const numbered = (card) => html`
    <li><a class="button ${done[card.id] ?? ""}" href="#/puzzles/${game}/${card.id}"
      ><b>${cards.indexOf(card) + 1}</b>${doneMark(done[card.id])}</a></li>`;

  return readingPage(game, "page.study.puzzles", () => {
    const [base, failed] = [cardsIn(cards), failedIn(game)];
    const waiting = cards.filter(({ id }) => failed.has(id)).length;
    const grades = [...new Set(cards.map((card) => card.grade))].sort();
    return html`
      <p>${t("page.puzzles.note")}</p>
      <p class="solver">
        <span>${t("page.puzzles.level")} <b class="level">${puzzleLevel(game)}</b></span>
        <span>${t("page.study.done_count", countOf(counted))}</span>
      </p>
      <p class="button-row">
        ${nextLink(game)}
        <a class="button" data-action="daily" href=${dailyAddress(game)}
          >${t("page.puzzles.daily")}${doneMark(isDailyDone(game) ? "solved" : undefined)}</a>
      </p>
      ${waiting ? html`<p class="note">${t("page.puzzles.waiting", { count: waiting })}</p>` : nothing}
      <h2>${t("page.puzzles.themes")}</h2>
      <ul class="exercises themes">
        ${themes.map((theme) =>
          seriesLink(
            theme,
            t(`${game}.mistake.${theme}`),
            base.filter((card) => card.theme === theme),
          ),
        )}
        ${seriesLink("modules", t("page.puzzles.modules"), cardsIn(cards, "modules"))}
      </ul>
      <details class="all-puzzles">
        <summary>${t("page.puzzles.all")}</summary>
        ${grades.map(
          (grade) => html`<h2>${t(`study.grade.${grade}`)}</h2>
            <ol class="exercises">${cards.filter((card) => card.grade === grade).map(numbered)}</ol>`,
        )}
      </details>`;
  });
}
