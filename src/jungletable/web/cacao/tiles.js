// Tiles and goods, drawn round the origin.

/** @import { Markup } from "../shell/types.js" */
/** @import { WorkerTile } from "./types.js" */
import { upTo } from "../shell/geometry.js";
import { emblem, SEATS } from "../shell/seats.js";
import { html, nothing, svg } from "../vendor/lit.js";

const FIGURE_GAP = 23;

/** @param {string} name */
export const jungleTile = (name) => svg`<use href="#cacao-tile-${name}" />`;

/** @param {string} name cacao, gold, sun, water or temples */
export const good = (name) => svg`<use href="#cacao-${name}" />`;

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

/** @param {WorkerTile} tile */
export function workerTile({ seat, edges, overbuilt }) {
  const { shade, ink } = SEATS[seat];
  const sides = [...edges].map((digit, side) => {
    const count = Number(digit);
    if (!count) return nothing;
    const half = (count * FIGURE_GAP) / 2 + 3;
    const figures = upTo(count).map(
      (index) =>
        svg`<use class="worker" href="#cacao-figure"
          transform="translate(${(index - (count - 1) / 2) * FIGURE_GAP} -33) rotate(${-side * 90}) scale(1 .9)" />`,
    );
    return svg`<g transform="rotate(${side * 90})" fill=${ink}>
      <path d="M${-half}-47V-26q0 8 8 8H${half - 8}q8 0 8-8V-47z" fill=${shade} opacity=".45" />
      ${figures}
    </g>`;
  });
  return svg`
    ${workerBack(seat)}
    <g class="crew">${sides}</g>
    <g opacity=".85" transform="scale(1.05)">${emblem(seat)}</g>
    ${overbuilt ? svg`<use href="#cacao-sun" transform="translate(39 39) scale(.7)" />` : nothing}`;
}

/** A face-down tile. @param {number} seat */
export const hiddenTile = (seat) =>
  svg`${workerBack(seat)}<g opacity=".5" transform="scale(2.4)">${emblem(seat)}</g>`;
