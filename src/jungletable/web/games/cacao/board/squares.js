// Where squares and edges are on the board. A tile is 100 units across.

/** @import { Box, Point } from "../../../ui/types.js" */
/** @import { Position } from "../types.js" */
import { boxRound } from "../../../ui/geometry.js";

export const TILE = 100;
export const SIDES = ["N", "E", "S", "W"];

/** @type {Record<string, Point>} */
const OUTWARD = { N: { x: 0, y: -1 }, E: { x: 1, y: 0 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 } };

/** @param {string} square @returns {Point} */
export function centre(square) {
  const [x, y] = square.split(",").map(Number);
  return { x: x * TILE, y: y * TILE };
}

/** @param {Point} point */
export const squareAt = ({ x, y }) => `${Math.round(x / TILE)},${Math.round(y / TILE)}`;

/** A point on the way from a square's centre to its neighbour's.
 * @param {string} square @param {string} side @param {number} share @returns {Point} */
export function towards(square, side, share) {
  const { x, y } = centre(square);
  return { x: x + OUTWARD[side].x * TILE * share, y: y + OUTWARD[side].y * TILE * share };
}

/** @param {string} square @param {string} side */
export const beside = (square, side) => squareAt(towards(square, side, 1));

/** A quarter turn clockwise, or anticlockwise for -1. @param {string} edges */
export const turned = (edges, direction = 1) =>
  direction > 0 ? edges[3] + edges.slice(0, 3) : edges.slice(1) + edges[0];

/** In reading order. @param {Iterable<string>} squares */
export const sorted = (squares) =>
  [...new Set(squares)].sort((a, b) => centre(a).y - centre(b).y || centre(a).x - centre(b).x);

/** The tiles, and a square's room beside each jungle tile. @param {Position} position
 * @returns {Box} */
export function boardBounds({ jungle, workers }) {
  const room = Object.keys(jungle).flatMap((square) => SIDES.map((side) => beside(square, side)));
  const squares = [...room, ...Object.keys(workers)];
  return boundsOf(squares.length ? squares : ["0,0"]);
}

/** @param {string[]} squares */
export const boundsOf = (squares) => boxRound(squares.map(centre), TILE * 0.62);
