// The screen of the rules, with every module.

import { GAMES } from "../../games/index.js";
import { html } from "../../vendor/lit.js";
import { readingPage } from "../study_common/reading_page.js";
import { articleOf, drawArticle } from "./article.js";
import { moduleLinks } from "./modules.js";

/** @param {string} game */
export const rulesScreen = (game) =>
  readingPage(game, "page.study.rules", () => {
    const article = articleOf(game, "rules");
    return html`<article class="article">${moduleLinks(article)}${drawArticle(GAMES[game], article)}</article>`;
  });
