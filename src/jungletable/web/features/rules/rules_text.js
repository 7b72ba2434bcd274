// The rules and the questions about them, under a search field and their contents.

/** @import { Game } from "../../table/types.js" */
import { typed } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { articleOf, drawArticle } from "./article.js";
import { goTo, isShown } from "./modules.js";
import { narrow } from "./search.js";

export class RulesText {
  #query = "";
  #hasMarks = false;

  /** @param {Game} game @param {string[]} [modules] @param {boolean} [asksFirst] puts the questions first */
  draw(game, modules, asksFirst = false) {
    const articles = (asksFirst ? ["questions", "rules"] : ["rules", "questions"]).map((name) => ({
      name,
      article: articleOf(game.name, name),
    }));
    const groups = articles.map(({ article }) =>
      typeof article === "string"
        ? nothing
        : html`<optgroup label=${article.title}>${article.sections
            .filter((section) => isShown(section, modules))
            .map(({ title }) => html`<option>${title}</option>`)}</optgroup>`,
    );
    /** @param {Event} event */
    const search = (event) => {
      this.#query = typed(event);
      redraw();
    };
    return html`
      <div class="rules-tools">
        <input type="search" enterkeyhint="search" autocomplete="off" aria-label=${t("page.rules.search")}
          placeholder=${t("page.rules.search")} .value=${live(this.#query)} @input=${search}>
        <select aria-label=${t("page.rules.contents")} @change=${(/** @type {Event} */ event) => this.#jump(event)}>
          <option value="">${t("page.rules.contents")}</option>${groups}
        </select>
      </div>
      <p class="note nothing-found" role="status"></p>
      <div class="rules-text">
        ${articles.map(({ name, article }) => html`<div class=${name}>${drawArticle(game, article, modules)}</div>`)}
      </div>`;
  }

  drawn() {
    const [text, note] = [".rules-text", ".nothing-found"].map((one) =>
      document.querySelector(one),
    );
    if (!text || !note || !(this.#query || this.#hasMarks)) return;
    this.#hasMarks = Boolean(this.#query);
    const isEmpty = !narrow(text, this.#query) && this.#query.trim();
    note.textContent = isEmpty ? t("page.rules.nothing_found", { words: this.#query }) : "";
  }

  /** @param {Event} event */
  #jump(event) {
    const list = /** @type {HTMLSelectElement} */ (event.target);
    const place = list.selectedIndex - 1;
    list.selectedIndex = 0;
    this.#query = "";
    redraw();
    goTo(document.querySelectorAll(".rules-text h2")[place]);
  }
}
