// The island under the islanders: coast, plants, track and canoe.

/** @import { Point } from "../../../ui/types.js" */
/** @import { Layout } from "./layout.js" */
import { at, distance, upTo } from "../../../ui/geometry.js";
import { html, svg } from "../../../vendor/lit.js";
import { trail } from "./layout.js";

/** From 0 to 1, and always the same for a number. @param {number} seed */
const scatter = (seed) => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5453) % 1;

/** @param {Point} centre @param {number} radius */
function disc({ x, y }, radius) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

/** The track's direction, in degrees. @param {Layout} layout @param {number} space */
function bearing({ along }, space) {
  const [from, to] = [along(space - 0.05), along(space + 0.05)];
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** The land is a blob round each space, each a little different.
 * @param {Layout} layout @param {number} grown */
function land({ spaces, gap }, grown) {
  const ashore = spaces.slice(0, -1);
  const blobs = ashore.flatMap((point, space) => {
    const isJetty = space === ashore.length - 1;
    const size = isJetty ? 56 : space ? gap * 0.42 + 14 + scatter(space) * 20 : 98;
    // More blobs close the gaps between this row and the next.
    const below = ashore.slice(space + 2).filter((other) => distance(point, other) < gap + 45);
    const between = below.map(({ x, y }) => ({ x: (x + point.x) / 2, y: (y + point.y) / 2 }));
    return [disc(point, size + grown), ...between.map((middle) => disc(middle, 62 + grown))];
  });
  return blobs.join("");
}

/** Plants where the track leaves room, and waves out at sea. @param {Layout} layout */
function scenery({ spaces, along, bounds, gap }) {
  const track = upTo((spaces.length - 1) * 2 + 1).map((half) => along(half / 2));
  const [pot, canoe] = [spaces[0], spaces[spaces.length - 1]];
  /** @type {(Point & {id: string})[]} */
  const placed = [];
  for (const seed of upTo(spaces.length * 22)) {
    const x = bounds.x - 150 + scatter(seed + 0.3) * (bounds.width + 300);
    const y = bounds.y - 150 + scatter(seed + 0.7) * (bounds.height + 300);
    const point = { x, y };
    if (distance(point, pot) < 115 || distance(point, canoe) < 135) continue;
    const room = Math.min(...track.map((other) => distance(point, other)));
    const isLand = room > 54 && room < gap * 0.42 + 16;
    if (!isLand && room < gap * 0.42 + 95) continue;
    if (placed.some((other) => distance(point, other) < (isLand ? 78 : 190))) continue;
    const id = !isLand ? "wave" : room > 68 ? "palm" : room > 59 ? "bush" : "fern";
    placed.push({ ...point, id });
  }
  return placed
    .sort((a, b) => a.y - b.y)
    .map((thing) => svg`<use href="#papua-${thing.id}" transform=${at(thing)} />`);
}

/** @param {string} letter @param {number} number */
const drawNumber = (letter, number) =>
  "so".includes(letter)
    ? svg`<text y="9" font-size="25" fill="#6b5634">${number}</text>`
    : svg`<rect x="-18" y="23" width="36" height="22" rx="10" fill="#f4ead3" />
        <text y="41" font-size="20" fill="#6b5634">${number}</text>`;

/** A square follows the bends, so that its corners keep clear of its neighbours.
 * @param {string} letter @param {number} number is left out if 0 */
const drawSpace = (letter, number, angle = 0) => svg`
  <use href="#papua-space-${letter}" transform="rotate(${letter === "s" ? ((angle + 405) % 90) - 45 : 0})" />
  ${number ? drawNumber(letter, number) : ""}`;

/** @param {string} letter */
export const spaceIcon = (letter) =>
  html`<svg viewBox="-50 -50 100 100" aria-hidden="true">${drawSpace(letter, 0)}</svg>`;

/** Small arrows between the spaces show the way. @param {Layout} layout */
const arrows = (layout) =>
  upTo(layout.spaces.length - 2).map((space) => {
    const middle = space + (space ? 0.5 : 0.66);
    return svg`<path d="M-3-7L4 0L-3 7"
      transform="${at(layout.along(middle))} rotate(${bearing(layout, middle)})" />`;
  });

/** @param {string} board @param {Layout} layout */
export function drawIsland(board, layout) {
  const { spaces, heading } = layout;
  const canoe = spaces[board.length + 1];
  const jetty = trail(layout, board.length, board.length + 0.5);
  return svg`
    <path class="shallows" d=${land(layout, 44)} />
    <path class="sand" d=${land(layout, 19)} />
    <path class="grass" d=${land(layout, 0)} />
    <ellipse class="shallows" cx=${canoe.x} cy=${canoe.y + 14} rx="104" ry="58" />
    <path class="path" d=${trail(layout, 0, board.length)} />
    <path d=${jetty} fill="none" stroke="#6d4622" stroke-width="38" />
    <path d=${jetty} fill="none" stroke="#d0a062" stroke-width="33" stroke-dasharray="10 2.5" />
    ${scenery(layout)}
    <g class="arrows">${arrows(layout)}</g>
    ${[...board].map(
      (letter, index) =>
        svg`<g data-space=${index + 1} transform=${at(spaces[index + 1])}>
          ${drawSpace(letter, index + 1, bearing(layout, index + 0.95))}
        </g>`,
    )}
    <use href="#papua-canoe" transform="${at(canoe)} scale(${heading} 1)" />`;
}
