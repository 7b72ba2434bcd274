// A small picture of a board.

import { GAMES } from "../../games/index.js";
import { html } from "../../vendor/lit.js";

/** While the board is not known, the game's cover stands in.
 * @param {string} game @param {object | null} [shown] the keys of a position and its details that the picture needs */
export const thumbnail = (game, shown) => {
  if (!shown) return html`<span class="thumbnail">${GAMES[game].cover()}</span>`;
  const { box, board } = GAMES[game].overview({ position: shown, details: shown });
  return html`<svg class="thumbnail ${game}-cover" viewBox="${box.x} ${box.y} ${box.width} ${box.height}"
      aria-hidden="true">${board}</svg>`;
};
