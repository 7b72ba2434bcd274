// The board as a picture of a position.

/** @import { Details, Position } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { at } from "../../../ui/geometry.js";
import { emblem, SEATS } from "../../../ui/seats.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { drawIsland } from "./island.js";
import { trail } from "./layout.js";

export const POT = 0;

/** @param {number} seat */
export const pawn = (seat) => svg`
  <use href="#papua-pawn" fill=${SEATS[seat].fill} stroke="#2a1a10" stroke-width="3" />
  <path d="M-8-31q2-6 8-6" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".6" />
  <g transform="translate(0 10) scale(1.3)">${emblem(seat)}</g>`;

/** @param {number} seat */
export const pawnIcon = (seat) =>
  html`<svg class="pawn" viewBox="-29 -46 58 80" aria-hidden="true">${pawn(seat)}</svg>`;

/** Who stands on each space outside the pot. @param {number[][]} pieces */
export function occupants(pieces) {
  const standing = new Map(pieces.flatMap((spaces, seat) => spaces.map((space) => [space, seat])));
  standing.delete(POT);
  return standing;
}

/** One islander looks out for each seat that has any left in it. @param {number[][]} pieces */
function drawPot(pieces) {
  const seats = [...pieces.keys()].filter((seat) => pieces[seat].includes(POT));
  const gap = Math.min(34, 100 / Math.max(1, seats.length - 1));
  const heads = seats.map((seat, index) => {
    const x = (index - (seats.length - 1) / 2) * gap;
    return svg`<g transform="translate(${x} ${-30 - Math.abs(x) / 9}) scale(.68)">${pawn(seat)}</g>`;
  });
  return svg`<use href="#papua-pot-back" />${heads}<use href="#papua-pot-front" />`;
}

/**
 * @param {Pick<Position, "pieces">} position
 * @param {Details} details
 * @param {Layout} layout
 * @param {unknown} marks are drawn under the islanders
 */
export function drawIslanders({ pieces }, { groups }, layout, marks = nothing) {
  const { spaces } = layout;
  const outlines = groups.map(([first, last]) => groupOutline(layout, first, last));
  const islanders = [...occupants(pieces)].map(
    ([space, seat]) =>
      svg`<g data-islander=${space} transform=${at(spaces[space])}><g>${pawn(seat)}</g></g>`,
  );
  return svg`
    ${outlines}${marks}
    <g data-space=${POT} transform=${at(spaces[POT])}>${drawPot(pieces)}</g>
    ${islanders}`;
}

/** @param {Pick<Position, "pieces">} position @param {Details} details @param {Layout} layout */
export const drawBoard = (position, details, layout) =>
  svg`${drawIsland(details.board, layout)}${drawIslanders(position, details, layout)}`;

/** A rope round a run of spaces. @param {Layout} layout @param {number} first @param {number} last */
export function loop(layout, first, last, radius = 47) {
  /** @param {number} space @param {number} side */
  function bank(space, side) {
    const [from, here, to] = [space - 0.02, space, space + 0.02].map(layout.along);
    const scale = (side * radius) / Math.hypot(to.x - from.x, to.y - from.y);
    return `${here.x + (to.y - from.y) * scale} ${here.y - (to.x - from.x) * scale}`;
  }
  const stops = Array.from({ length: (last - first) * 4 + 1 }, (_, step) => first + step / 4);
  const out = stops.map((space) => bank(space, 1)).join("L");
  const back = stops
    .toReversed()
    .map((space) => bank(space, -1))
    .join("L");
  const arc = `A${radius} ${radius} 0 0 1 `;
  return `M${out}${arc}${back}${arc}${bank(first, 1)}z`;
}

/** @param {Layout} layout @param {number} first @param {number} last */
const groupOutline = (layout, first, last) =>
  svg`<path class="group" data-group="${first}-${last}" d=${loop(layout, first, last)} />`;

/** A dotted line along the way that a move goes. @param {Layout} layout @param {number} from
 * @param {number} to */
export const footprints = (layout, from, to) =>
  svg`<path class="footprints" d=${trail(layout, from, to)} />`;
