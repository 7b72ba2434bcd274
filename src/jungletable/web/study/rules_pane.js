// The rules beside a running game, in the place of the seats.

import { button, iconButton } from "../shell/controls.js";
import { GAMES } from "../shell/games.js";
import { openKeys } from "../shell/menus.js";
import { redraw } from "../shell/screen.js";
import { t } from "../shell/text.js";
import { html, nothing } from "../vendor/lit.js";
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
