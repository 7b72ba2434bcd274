// The modules' tiles and pieces, drawn round the origin. Pieces are 28 units across.

/** @import { Markup } from "../../../ui/types.js" */
import { html, svg } from "../../../vendor/lit.js";

const MODULE_TILES = ["watering", "kitchen", "chocmarket", "tree", "gemmine"];

/** @param {string} name bars, maps (the token), map, masks, cart, huts or emperor */
export const piece = (name) => svg`<use href="#cacao-${name}" />`;

/** @param {string} colour r, g, b or w */
export const gem = (colour) => piece(`gem-${colour}`);

/** @param {number} worth */
export const mask = (worth) => svg`
  <g transform="translate(-2.5 -2) scale(.88)">${piece("masks")}</g>
  <g transform="translate(7 7)">
    <circle r="7.3" fill="#ffe27f" stroke="#87590b" />
    <text y="3.7" font-size=${worth > 9 ? 9.5 : 11} fill="#3d2008">${worth}</text>
  </g>`;

/** As large as a tile. @param {string} name */
export const hut = (name) => piece(`hut-${name}`);

/** A piece as large as a letter. @param {Markup} picture */
export const pieceIcon = (picture) =>
  html`<svg class="good" viewBox="-15 -15 30 30" aria-hidden="true">${picture}</svg>`;

/** A tile's name without its gems, and those gems. @param {string} name such as gemmine-rrgbbw */
export function splitTile(name) {
  const [tile, gems = ""] = name.split("-");
  return { tile, gems };
}

/** @param {string} name */
export const isModuleTile = (name) => MODULE_TILES.includes(splitTile(name).tile);

/** @param {string} name */
export function moduleTile(name) {
  const { tile, gems } = splitTile(name);
  const laid = [...gems].map(
    (colour, index) => svg`
      <g transform="translate(${((index % 3) - 1) * 25} ${index < 3 ? -6 : 21}) scale(.95)">${gem(colour)}</g>`,
  );
  return svg`${piece(`tile-${tile}`)}${laid}`;
}
