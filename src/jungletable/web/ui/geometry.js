// Points, boxes and small helpers for lists.

/** @import { Box, Point } from "./types.js" */

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** An SVG transform. @param {Point} point */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Point} place
 * @param {Point} point
 * @param {number} within
 * @returns {T | undefined}
 */
export function nearest(items, place, point, within) {
  let [best, least] = [/** @type {T | undefined} */ (undefined), within];
  for (const item of items) {
    const away = distance(place(item), point);
    if (away <= least) [best, least] = [item, away];
  }
  return best;
}

/** @param {Point[]} points @param {number} margin @returns {Box} */
export function boxRound(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** The item some steps on from `item`, round the end of the list.
 * @template T @param {T[]} items @param {T | undefined} item @param {number} direction */
export function cycle(items, item, direction) {
  const index = item === undefined ? -1 : items.indexOf(item);
  if (index < 0) return items[direction > 0 ? 0 : items.length - 1];
  return items[(index + direction + items.length) % items.length];
}
