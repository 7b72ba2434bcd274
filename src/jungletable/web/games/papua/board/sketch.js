// The island and its islanders, for a link.

/** @import { Details, Position } from "../types.js" */

/** @param {Position} position @param {Details} details */
export const toSketch = ({ pieces }, { board }) =>
  new TextEncoder().encode(JSON.stringify([board, pieces]));

/** @param {Iterable<number>} sketch */
export function fromSketch(sketch) {
  const [board, pieces] = JSON.parse(new TextDecoder().decode(Uint8Array.from(sketch)));
  return {
    position: /** @type {Position} */ ({ pieces }),
    details: /** @type {Details} */ ({ board: String(board), groups: [] }),
  };
}
