// The two covers with which a place is switched from one game to the other.

import { GAMES } from "../../games/index.js";
import { savedTables } from "../../storage/saved_tables.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

/** So that a place opens on the game that was last looked at. @param {string} game */
export const noteChosen = (game) => storeForTab("studied", game);

/** @returns {string} */
export const chosenGame = () =>
  [loadForTab("studied"), savedTables()[0]?.game, ...Object.keys(GAMES)].find(
    (name) => name in GAMES,
  );

export function gameChoice() {
  /** @param {string} game */
  function choose(game) {
    noteChosen(game);
    redraw();
  }
  const covers = Object.keys(GAMES).map(
    (game) => html`<button type="button" class="card" data-action="choose-${game}"
      aria-pressed=${game === chosenGame()} @click=${() => choose(game)}
      >${GAMES[game].cover()}<b>${t(`${game}.name`)}</b></button>`,
  );
  return html`<div class="game-choice game-switch" role="group" aria-label=${t("page.history.game")}>${covers}</div>`;
}
