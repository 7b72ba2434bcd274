// The screens of the rules and of the printable teaching sheet.

import { GAMES } from "../../games/index.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { readingPage } from "../study/reading_page.js";
import { articleOf, drawArticle } from "./article.js";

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
    ? readingPage(game, "page.study.rules", rules)
    : readingPage(game, "page.study.sheet", sheet);
}
