// The printable teaching sheet, for the base game and the modules that are chosen.

import { GAMES } from "../../games/index.js";
import { button } from "../../ui/controls.js";
import { setAddress } from "../../ui/navigation.js";
import { offerPicture } from "../../ui/picture/offer.js";
import { announce, closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { lastChoice } from "../setup/last_choice.js";
import { readingPage } from "../study_common/reading_page.js";
import { articleOf, drawArticle } from "./article.js";
import { modulesIn, optionsIn, sheetAddress } from "./modules.js";
import { copySheet } from "./sheet_text.js";

/** @param {string} name of the game @param {number} players the most that it takes
 * @param {string | undefined} listed the modules in the address */
export function sheetScreen(name, players, listed) {
  const game = GAMES[name];
  const { expansions } = game;
  let options = listed ? optionsIn(listed) : (lastChoice(name).options ?? {});
  /** The article that was copied last; another language's has not been. @type {unknown} */
  let copied;

  function chooseModules() {
    /** @param {typeof options} chosen */
    function change(chosen) {
      options = chosen;
      copied = undefined;
      setAddress(sheetAddress(game, options));
      redraw();
    }
    openDialog(() => ({
      title: t("page.study.sheet_modules"),
      body: html`${expansions?.picker(options, players, change)}`,
      actions: button(t("page.study.show_sheet"), closeDialog, { primary: true, name: "done" }),
    }));
  }

  function sheet() {
    const article = articleOf(name, "sheet");
    const disabled = typeof article === "string";
    const names = expansions?.words(options);
    const title = names && t("page.study.sheet_with", { game: t(`${name}.name`), names });
    const paper = html`
      <article class="paper" data-game=${name}>
        <p class="paper-title">${disabled ? nothing : title || article.title}</p>
        <div class="article">${drawArticle(game, article, modulesIn(game, options))}</div>
        <p class="note">${t("page.home.credit")}</p>
      </article>`;
    async function copy() {
      if (!(await copySheet(/** @type {Element} */ (document.querySelector(".paper"))))) return;
      copied = article;
      announce(t("page.study.sheet_copied"));
      redraw();
    }
    const others = () => {
      const isCopied = copied === article;
      return html`
        ${button(t(isCopied ? "page.study.sheet_copied" : "page.study.copy_sheet"), copy, { icon: isCopied ? "check" : "copy", name: "copy" })}
        ${button(t("page.study.print"), printSheet, { icon: "print", name: "print" })}`;
    };
    const share = () => offerPicture(paper, t("page.study.sheet"), `${name}-sheet`, others);
    return html`
      <div class="print-row">
        <p>${names ? t("page.study.long_sheet_note") : t("page.study.sheet_note")}</p>
        <div class="button-row">
          ${expansions ? button(t("page.study.sheet_modules"), chooseModules, { icon: "plus", name: "modules" }) : nothing}
          ${button(t("page.study.share_or_print"), share, { icon: "share", name: "share-menu", primary: true, disabled })}
        </div>
      </div>
      ${paper}`;
  }
  return readingPage(name, "page.study.sheet", sheet, "real_table");
}

function printSheet() {
  closeDialog();
  print();
}
