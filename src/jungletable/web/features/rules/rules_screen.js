// The screen of the rules, with every module.

/** @import { Screen } from "../../ui/screen.js" */
import { GAMES } from "../../games/index.js";
import { html } from "../../vendor/lit.js";
import { readingPage } from "../study_common/reading_page.js";
import { RulesText } from "./rules_text.js";

/** @param {string} game @param {boolean} asksFirst whether it was opened to settle a question
 * @returns {Screen} */
export function rulesScreen(game, asksFirst) {
  const text = new RulesText();
  const body = () =>
    html`<article class="article">${text.draw(GAMES[game], undefined, asksFirst)}</article>`;
  const place = asksFirst ? "real_table" : "learn";
  return { ...readingPage(game, "page.study.rules", body, place), drawn: () => text.drawn() };
}
