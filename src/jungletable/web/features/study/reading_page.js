// The screens that are read and not played: the rules, the sheet and the lists of exercises.

import { GAMES } from "../../games/index.js";
/** @import { Markup } from "../../table/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Card } from "../../client/types.js" */
import { button, homeLink } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { progressIn } from "../lessons/progress.js";
import { articleOf, drawArticle } from "../rules/article.js";
import { languageButton } from "../settings/settings_form.js";
import { studyLinks } from "./links.js";

/** @param {string} game @param {string} titleKey @param {() => Markup} body @returns {Screen} */
export function pageScreen(game, titleKey, body) {
  const title = () => `${t(`${game}.name`)} · ${t(titleKey)}`;
  return {
    draw: () => html`
      <div class="reading" data-game=${game}>
        <header>${homeLink()}<h1>${title()}</h1>${languageButton(true)}</header>
        <main>${body()}</main>
        <nav class="study-links" aria-label=${t("page.study.title")}>${studyLinks(game)}</nav>
      </div>`,
    drawn() {
      document.title = title();
    },
  };
}

/** @param {string} game @param {"rules" | "sheet"} name */
export function articleScreen(game, name) {
  const rules = () =>
    html`<article class="article">${drawArticle(GAMES[game], articleOf(game, name))}</article>`;
  function sheet() {
    const article = articleOf(game, name);
    return html`
      <p class="print-row">${t("page.study.sheet_note")}
        ${button(t("page.study.print"), () => print(), { icon: "print", primary: true })}</p>
      <article class="paper">
        <p class="paper-title">${typeof article === "string" ? nothing : article.title}</p>
        <div class="article">${drawArticle(GAMES[game], article)}</div>
        <p class="note">${t("page.home.credit")}</p>
      </article>`;
  }
  return name === "rules"
    ? pageScreen(game, "page.study.rules", rules)
    : pageScreen(game, "page.study.sheet", sheet);
}

/** @param {string} game @param {"learn" | "puzzles"} name @param {Card[]} cards */
export function listScreen(game, name, cards) {
  const isLessons = name === "learn";
  function body() {
    const done = progressIn(game);
    const count = cards.filter((card) => done[card.id]).length;
    const next = cards.findIndex((card) => !done[card.id]) + 1 || 1;
    /** @param {Card} card */
    function item(card) {
      const [number, how] = [cards.indexOf(card) + 1, done[card.id]];
      return html`<li><a class="button ${how ?? ""}" href="#/${name}/${game}/${number}">
        <b>${number}</b>${isLessons ? html`<span>${card.title}</span>` : nothing}
        ${how ? icon(how === "solved" ? "check" : "hint") : nothing}
        ${how ? html`<span class="unseen">${t(`page.done.${how}`)}</span>` : nothing}
      </a></li>`;
    }
    const grades = [...new Set(cards.map((card) => card.grade))].map(
      (grade) => html`
        ${grade ? html`<h2>${t(`study.grade.${grade}`)}</h2>` : nothing}
        <ol class="exercises ${name}">${cards.filter((card) => card.grade === grade).map(item)}</ol>`,
    );
    return html`
      <p>${isLessons ? t("page.study.lessons_note") : t("page.study.puzzles_note")}</p>
      <p class="print-row">${t("page.study.done_count", { count, all: cards.length })}
        <a class="button primary" data-action="begin" href="#/${name}/${game}/${next}"
          >${count ? t("page.study.go_on") : t("page.study.begin")}${icon("next")}</a></p>
      ${grades}`;
  }
  return pageScreen(game, isLessons ? "page.study.lessons" : "page.study.puzzles", body);
}
