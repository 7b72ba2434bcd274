// Tiles and goods, drawn round the origin.

/** @import { Markup } from "../../../ui/types.js" */
/** @import { WorkerTile } from "../types.js" */
import { upTo } from "../../../ui/geometry.js";
import { emblem, SEATS } from "../../../ui/seats.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { facts } from "../facts.js";
import { gem, isModuleTile, moduleTile, piece } from "./module_art.js";
import { SIDES, towards } from "./squares.js";

const FIGURE_GAP = 23;
const FIGURE = `a4.7 4.7 0 0 1 3.3 8.1l5.7 1.9q2 2-.6 3.1l-3.4.5l3 7.4q.4 1.8-1.5 1.8h-4l-2.5-4
  l-2.5 4h-4q-1.9 0-1.5-1.8l3-7.4l-3.4-.5q-2.6-1.1-.6-3.1l5.7-1.9a4.7 4.7 0 0 1 3.3-8.1z`;

/** @param {string} name as in a position, so a gem mine's comes with its gems */
export const jungleTile = (name) =>
  isModuleTile(name) ? moduleTile(name) : svg`<use href="#cacao-tile-${name}" />`;

const BASE_GOODS = ["cacao", "gold", "sun", "water", "temples"];

/** @param {string} colour @param {number} index */
const quarter = (colour, index) =>
  svg`<g transform="translate(${index % 2 ? 7 : -7} ${index < 2 ? -7 : 7}) scale(.56)">${gem(colour)}</g>`;

/** @param {string} name one of the base game's goods, "gems", or as for `piece` */
export function good(name) {
  if (BASE_GOODS.includes(name)) return svg`<use href="#cacao-${name}" />`;
  return name === "gems" ? svg`${facts.gem_colours.map(quarter)}` : piece(name);
}

/** @param {string} name */
export const goodIcon = (name) =>
  html`<svg class="good" viewBox="-15 -15 30 30" aria-hidden="true">${good(name)}</svg>`;

/** @param {Markup} tile */
export const tileIcon = (tile) =>
  html`<svg class="tile" viewBox="-50 -50 100 103" aria-hidden="true">${tile}</svg>`;

/** @param {number} seat */
export function workerBack(seat) {
  const { fill, shade } = SEATS[seat];
  return svg`
    <rect x="-48" y="-45" width="96" height="96" rx="9" fill=${shade} />
    <rect x="-47" y="-47" width="94" height="94" rx="8" fill=${fill} stroke=${shade} stroke-width="2" />`;
}

/** The workers on one edge, upright on a darker patch.
 * @param {number} seat @param {number} side @param {number} count */
function edge(seat, side, count) {
  const { shade, ink } = SEATS[seat];
  const out = towards("0,0", SIDES[side], 0.32);
  const isAcross = side % 2 === 0;
  const length = count * FIGURE_GAP + 5;
  const [width, height] = isAcross ? [length, 27] : [27, length];
  const figures = upTo(count).map((index) => {
    const along = (index - (count - 1) / 2) * FIGURE_GAP;
    const [x, y] = isAcross ? [along, out.y] : [out.x, along];
    return svg`<path class="worker" d="M${x} ${y - 11.5}${FIGURE}" fill=${ink} />`;
  });
  const row = svg`
    <rect x=${out.x - width / 2} y=${out.y - height / 2} width=${width} height=${height} rx="7"
      fill=${shade} fill-opacity=".45" />
    ${figures}`;
  // Four in a row are longer than the tile.
  return count < 4
    ? row
    : svg`<g transform="translate(${out.x * 0.1} ${out.y * 0.1}) scale(.92)">${row}</g>`;
}

/** @param {WorkerTile} tile */
export function workerTile({ seat, edges, overbuilt }) {
  const sides = [...edges].map((count, side) =>
    count === "0" ? nothing : edge(seat, side, Number(count)),
  );
  const corner = edges.slice(1, 3).includes("4") ? -39 : 39; // where the sun hides no worker
  return svg`
    ${workerBack(seat)}
    <g class="crew">${sides}</g>
    ${emblem(seat)}
    ${overbuilt ? svg`<use href="#cacao-sun" transform="translate(${corner} ${corner}) scale(.7)" />` : nothing}`;
}

/** A face-down tile. @param {number} seat */
export const hiddenTile = (seat) =>
  svg`${workerBack(seat)}<g opacity=".5" transform="scale(2.4)">${emblem(seat)}</g>`;

/** The good that each kind of work brings. @type {Record<string, string | undefined>} */
export const GOODS = {
  harvest: "cacao",
  sell: "gold",
  mine: "gold",
  water: "water",
  sun: "sun",
  temple: "temples",
  irrigate: "cacao",
  farmer: "cacao",
  cook: "bars",
  sell_bars: "gold",
  tree: "gold",
  emperor: "gold",
  favour: "gold",
  dig: "gems",
  take: "gems",
  mask: "masks",
};
