// The list of a game's lessons or puzzles, with this browser's progress.

/** @import { ExerciseCard } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { readingPage } from "../study_common/reading_page.js";
import { progressIn } from "./progress.js";

/** @param {string} game @param {"learn" | "puzzles"} name @param {ExerciseCard[]} cards */
export function listScreen(game, name, cards) {
  const isLessons = name === "learn";
  function body() {
    const done = progressIn(game);
    const [base, modules] = [
      cards.filter((card) => !card.module),
      cards.filter((card) => card.module),
    ];
    const count = base.filter((card) => done[card.id]).length;
    const next = cards.findIndex((card) => !done[card.id]) + 1 || 1;
    /** @param {ExerciseCard} card */
    function item(card) {
      const [number, how] = [cards.indexOf(card) + 1, done[card.id]];
      return html`<li><a class="button ${how ?? ""}" href="#/${name}/${game}/${number}">
        ${card.module ? GAMES[game].expansions?.icon(card.module) : html`<b>${number}</b>`}${isLessons ? html`<span>${card.title}</span>` : nothing}
        ${how ? icon(how === "solved" ? "check" : "hint") : nothing}
        ${how ? html`<span class="unseen">${t(`page.done.${how}`)}</span>` : nothing}
      </a></li>`;
    }
    const grades = [...new Set(base.map((card) => card.grade))].map(
      (grade) => html`
        ${grade ? html`<h2>${t(`study.grade.${grade}`)}</h2>` : nothing}
        <ol class="exercises ${name}">${base.filter((card) => card.grade === grade).map(item)}</ol>`,
    );
    const apart = html`
      <h2>${t("page.study.modules")}</h2>
      <p>${t("page.study.module_lessons_note")}</p>
      <ul class="exercises learn of-modules">${modules.map(item)}</ul>`;
    return html`
      <p>${isLessons ? t("page.study.lessons_note") : t("page.study.puzzles_note")}</p>
      <p class="print-row">${t("page.study.done_count", { count, all: base.length })}
        <a class="button primary" data-action="begin" href="#/${name}/${game}/${next}"
          >${count ? t("page.study.go_on") : t("page.study.begin")}${icon("next")}</a></p>
      ${grades}${modules.length ? apart : nothing}`;
  }
  return readingPage(game, isLessons ? "page.study.lessons" : "page.study.puzzles", body);
}
