// The list of a game's lessons in the rules, with this browser's progress.

/** @import { LessonCard } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { readingPage } from "../study_common/reading_page.js";
import { progressIn } from "./progress.js";

/** @param {string | undefined} how an exercise was done, if it was */
export const doneMark = (how) =>
  how
    ? html`${icon(how === "solved" ? "check" : "hint")}<span class="unseen">${t(`page.done.${how}`)}</span>`
    : nothing;

/** @param {string} game @param {LessonCard[]} cards */
export function listScreen(game, cards) {
  function body() {
    const done = progressIn(game);
    const [base, modules] = [
      cards.filter((card) => !card.module),
      cards.filter((card) => card.module),
    ];
    const count = base.filter((card) => done[card.id]).length;
    /** @param {LessonCard} card */
    function item(card) {
      const [number, how] = [cards.indexOf(card) + 1, done[card.id]];
      return html`<li><a class="button ${how ?? ""}" href="#/learn/${game}/${number}">
        ${card.module ? GAMES[game].expansions?.icon(card.module) : html`<b>${number}</b>`}<span>${card.title}</span>
        ${doneMark(how)}
      </a></li>`;
    }
    const apart = html`
      <h2>${t("page.study.modules")}</h2>
      <p>${t("page.study.module_lessons_note")}</p>
      <ul class="exercises learn of-modules">${modules.map(item)}</ul>`;
    return html`
      <p>${t("page.study.lessons_note")}</p>
      <p class="print-row">${t("page.study.done_count", { count, all: base.length })}
        <a class="button primary" data-action="begin" href="#/learn/${game}/next"
          >${count ? t("page.study.go_on") : t("page.study.begin")}${icon("next")}</a></p>
      <ol class="exercises learn">${base.map(item)}</ol>
      ${modules.length ? apart : nothing}`;
  }
  return readingPage(game, "page.study.lessons", body);
}
