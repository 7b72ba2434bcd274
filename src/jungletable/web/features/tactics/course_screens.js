// The list of a game's lessons in tactics, and the page that explains one of them.

/** @import { TacticCard } from "../../client/types.js" */
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { doneMark } from "../lessons/list_screen.js";
import { progressIn } from "../lessons/progress.js";
import { readingPage } from "../study_common/reading_page.js";

/** @param {string} game @param {TacticCard[][]} lessons each as its positions */
export function courseScreen(game, lessons) {
  const done = progressIn(game);
  const open = lessons.filter((examples) => examples.some(({ id }) => !done[id]));
  const count = lessons.length - open.length;

  /** @param {TacticCard[]} examples @param {number} index */
  function item(examples, index) {
    const [{ lesson, title, advice }, how] = [examples[0], open.includes(examples) ? "" : "solved"];
    return html`<li><a class="button ${how}" href="#/tactics/${game}/${lesson}">
      <b>${index + 1}</b><span>${title}<small>${advice}</small></span>${doneMark(how)}
    </a></li>`;
  }

  return readingPage(
    game,
    "page.tactics.title",
    () => html`
      <p>${t("page.tactics.note")}</p>
      <p class="print-row">${t("page.study.done_count", { count, all: lessons.length })}
        <a class="button primary" data-action="begin" href="#/tactics/${game}/${(open[0] ?? lessons[0])[0].lesson}"
          >${count ? t("page.study.go_on") : t("page.study.begin")}${icon("next")}</a></p>
      <ol class="exercises learn course">${lessons.map(item)}</ol>
      <p class="button-row">
        <a class="button" data-action="guide" href="#/strategy/${game}">${icon("log")}${t("page.tactics.guide")}</a>
      </p>`,
  );
}

/** @param {string} game @param {TacticCard[]} examples @param {string} [next] the following lesson */
export function tacticScreen(game, examples, next) {
  const [{ lesson, title, advice, text }, done] = [examples[0], progressIn(game)];
  const here = `#/tactics/${game}/${lesson}`;
  const first = examples.findIndex(({ id }) => !done[id]) + 1 || 1;

  /** @param {TacticCard} card @param {number} index */
  const item = ({ id }, index) => html`
    <li><a class="button ${done[id] ?? ""}" href="${here}/${index + 1}"
      >${t("page.tactics.position", { number: index + 1 })}${doneMark(done[id])}</a></li>`;

  return readingPage(
    game,
    "page.tactics.title",
    () => html`
      <article class="tactic">
        <h2>${title}</h2>
        <p class="said">${advice}</p>
        ${text.split("\n").map((paragraph) => html`<p>${paragraph}</p>`)}
      </article>
      <p class="button-row">
        <a class="button primary" data-action="begin" href="${here}/${first}">${t("page.tactics.try")}${icon("next")}</a>
      </p>
      <ol class="exercises examples">${examples.map(item)}</ol>
      <p class="button-row">
        <a class="button" data-action="theme" href="#/puzzles/${game}/${lesson}">${t("page.tactics.puzzles")}</a>
        ${next ? html`<a class="button" href="#/tactics/${game}/${next}">${t("page.tactics.next")}</a>` : nothing}
        <a class="button" href="#/tactics/${game}">${t("page.tactics.all")}</a>
      </p>`,
  );
}
