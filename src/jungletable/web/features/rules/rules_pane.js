// The rules beside a running game, in the place of the seats.

/** @import { Options } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { openKeys } from "../../table/keyboard.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { articleOf } from "./article.js";
import { moduleLinks, modulesIn, sheetAddress } from "./modules.js";
import { RulesText } from "./rules_text.js";

export class RulesPane {
  isOpen = false;
  #text = new RulesText();

  toggle() {
    this.isOpen = !this.isOpen;
    redraw();
  }

  drawn() {
    this.#text.drawn();
  }

  button() {
    return iconButton("help", t("page.study.rules"), () => this.toggle());
  }

  /** @param {string} name of the game @param {object} chosen the table's options */
  draw(name, chosen) {
    if (!this.isOpen) return nothing;
    const [game, options] = [GAMES[name], /** @type {Options} */ (chosen)];
    const [article, modules] = [articleOf(name, "rules"), modulesIn(game, options)];
    const sheet = html`<a class="button" data-action="sheet" href=${sheetAddress(game, options)}
      >${icon("print")}<span>${t("page.study.sheet")}</span></a>`;
    return html`
      <aside class="rules-pane" aria-label=${t("page.study.rules")}>
        ${iconButton("close", t("page.close"), () => this.toggle())}
        <div class="article" tabindex="0">
          ${moduleLinks(article, modules)}
          ${this.#text.draw(game, modules)}
          ${modules.length ? sheet : nothing}
          ${button(t("page.help.keys"), () => openKeys(game), { name: "keys" })}
        </div>
      </aside>`;
  }
}
