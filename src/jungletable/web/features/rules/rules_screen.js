// The screens of the rules and of the printable teaching sheet.

import { GAMES } from "../../games/index.js";
import { button } from "../../ui/controls.js";
import { offerPicture } from "../../ui/picture/offer.js";
import { announce, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { readingPage } from "../study_common/reading_page.js";
import { articleOf, drawArticle } from "./article.js";
import { copySheet } from "./sheet_text.js";

/** @param {string} game @param {"rules" | "sheet"} name */
export function articleScreen(game, name) {
  const rules = () =>
    html`<article class="article">${drawArticle(GAMES[game], articleOf(game, name))}</article>`;
  /** The article that was copied last; another language's has not been. @type {unknown} */
  let copied;
  function sheet() {
    const article = articleOf(game, name);
    const disabled = typeof article === "string";
    const paper = html`
      <article class="paper" data-game=${game}>
        <p class="paper-title">${disabled ? nothing : article.title}</p>
        <div class="article">${drawArticle(GAMES[game], article)}</div>
        <p class="note">${t("page.home.credit")}</p>
      </article>`;
    async function copy() {
      if (!(await copySheet(/** @type {Element} */ (document.querySelector(".paper"))))) return;
      copied = article;
      announce(t("page.study.sheet_copied"));
      redraw();
    }
    const picture = () => offerPicture(paper, t("page.study.sheet"), `${game}-sheet`);
    const isCopied = copied === article;
    return html`
      <div class="print-row">
        <p>${t("page.study.sheet_note")}</p>
        <div class="button-row">
          ${button(t(isCopied ? "page.study.sheet_copied" : "page.study.copy_sheet"), copy, { icon: isCopied ? "check" : "copy", name: "copy", disabled })}
          ${button(t("page.study.sheet_picture"), picture, { icon: "picture", name: "picture", disabled })}
          ${button(t("page.study.print"), () => print(), { icon: "print", primary: true })}
        </div>
      </div>
      ${paper}`;
  }
  return name === "rules"
    ? readingPage(game, "page.study.rules", rules)
    : readingPage(game, "page.study.sheet", sheet);
}
