// Winds a track of any length to and fro, in as many rows as show it largest.

/** @import { Box, Point } from "../../../ui/types.js" */
import { upTo } from "../../../ui/geometry.js";

/** From one space to the next. */
export const PITCH = 100;
const POT_LEAD = 150;
const CANOE_LEAD = 165;
const ROW_GAP = { least: 122, most: 185 };
const MARGIN = { side: 72, top: 125, bottom: 135 };

/**
 * @typedef {object} Layout
 * @property {Point[]} spaces the pot, the track, the canoe
 * @property {(space: number) => Point} along also between two spaces
 * @property {Box} bounds
 * @property {number} gap between rows
 * @property {number} heading 1 if the track ends going east, -1 if west
 */

/** @param {number} length @param {number} rows @param {number} gap */
function measure(length, rows, gap) {
  const whole = POT_LEAD + (length - 1) * PITCH + CANOE_LEAD;
  const bend = (Math.PI * gap) / 2;
  // The pot and the canoe stand out a little, as the bends do.
  const straight = (whole - (rows - 1) * bend) / rows;
  const width = straight + gap + 2 * MARGIN.side;
  const height = (rows - 1) * gap + MARGIN.top + MARGIN.bottom;
  return { rows, gap, bend, straight, width, height };
}

/** @param {number} length of the track @param {number} aspect width over height @returns {Layout} */
export function layOut(length, aspect) {
  const gaps = upTo(8).map((index) => ROW_GAP.least + ((ROW_GAP.most - ROW_GAP.least) * index) / 7);
  const shapes = upTo(20).flatMap((index) => gaps.map((gap) => measure(length, index + 2, gap)));
  /** Size counts most; of shapes that are nearly as large, the airier is taken.
   * @param {ReturnType<typeof measure>} shape */
  const score = ({ width, height, gap }) => Math.min(aspect / width, 1 / height) * (1 + gap / 1500);
  const { rows, gap, bend, straight, width, height } = shapes
    .filter((shape) => shape.straight >= CANOE_LEAD + PITCH / 2)
    .reduce((best, shape) => (score(shape) > score(best) ? shape : best));
  const sway = 7 + (gap - ROW_GAP.least) * 0.22;

  /** @param {number} walked @returns {Point} */
  function pointAt(walked) {
    const row = Math.min(rows - 1, Math.floor(walked / (straight + bend)));
    const into = walked - row * (straight + bend);
    const angle = Math.max(0, into - straight) / (gap / 2);
    const forward = Math.min(into, straight) + (Math.sin(angle) * gap) / 2;
    const x = row % 2 ? straight - forward : forward;
    const y = row * gap + ((1 - Math.cos(angle)) * gap) / 2;
    return { x, y: y + sway * Math.sin(x / 105 + y / 330) };
  }

  /** @param {number} space */
  function along(space) {
    const lead = POT_LEAD * Math.min(1, space) + CANOE_LEAD * Math.max(0, space - length);
    const { x, y } = pointAt(lead + PITCH * Math.max(0, Math.min(space, length) - 1));
    return { x, y: y + 42 * Math.max(0, space - length) - 14 * Math.max(0, 1 - space) };
  }

  const bounds = { x: -gap / 2 - MARGIN.side, y: -MARGIN.top, width, height };
  return { spaces: upTo(length + 2).map(along), along, bounds, gap, heading: rows % 2 ? 1 : -1 };
}

/** The track in one line, for a diagram of a stretch of it. @param {number} length
 * @returns {Layout} */
export function straight(length) {
  const along = (/** @type {number} */ space) => ({ x: space * PITCH, y: 0 });
  const bounds = { x: 0, y: 0, width: (length + 1) * PITCH, height: 0 };
  return { spaces: upTo(length + 2).map(along), along, bounds, gap: ROW_GAP.most, heading: 1 };
}

/** An SVG path along the track. @param {Layout} layout @param {number} from @param {number} to */
export function trail(layout, from, to) {
  const points = upTo(Math.round((to - from) * 4) + 1).map((step) => layout.along(from + step / 4));
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}l0 0`;
}
