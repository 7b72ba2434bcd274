// The rules beside a running game, in the place of the seats.

import { GAMES } from "../../games/index.js";
import { openKeys } from "../../table/keyboard.js";
import { button, iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { articleOf, drawArticle } from "./article.js";

export class RulesPane {
  isOpen = false;

  toggle() {
    this.isOpen = !this.isOpen;
    redraw();
  }

  button() {
    return iconButton("help", t("page.study.rules"), () => this.toggle());
  }

  /** @param {string} name of the game */
  draw(name) {
    if (!this.isOpen) return nothing;
    const game = GAMES[name];
    return html`
      <aside class="rules-pane" aria-label=${t("page.study.rules")}>
        ${iconButton("close", t("page.close"), () => this.toggle())}
        <div class="article" tabindex="0">
          ${drawArticle(game, articleOf(name, "rules"))}
          ${button(t("page.help.keys"), () => openKeys(game), { name: "keys" })}
        </div>
      </aside>`;
  }
}
