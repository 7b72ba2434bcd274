// The board in about a byte a tile, for a link. Old links hold these numbers, so the lists only grow.

/** @import { Details, Position } from "../types.js" */
import { upTo } from "../../../ui/geometry.js";

const JUNGLE =
  "plantation1 plantation2 market2 market3 market4 mine1 mine2 water sun temple watering kitchen chocmarket tree gemmine".split(
    " ",
  );
/** Every way in which four workers can stand on four edges. */
const EDGES = upTo(5 ** 4)
  .map((number) => number.toString(5).padStart(4, "0"))
  .filter((edges) => [...edges].reduce((sum, count) => sum + Number(count), 0) === 4);
const ORIGIN = 64;
const GAP = 160; // a greater byte skips that many squares more
const MAX_GAP = 255 - GAP;

/** The corner and the width, and then the squares row by row. @param {Position} position */
export function toSketch({ jungle, workers }) {
  const tiles = [
    ...Object.entries(jungle).map(([square, name]) => ({
      square,
      byte: JUNGLE.indexOf(name.split("-")[0]),
    })),
    ...Object.entries(workers).map(([square, { seat, edges }]) => ({
      square,
      byte: seat * EDGES.length + EDGES.indexOf(edges),
    })),
  ];
  const [xs, ys] = [0, 1].map((axis) => tiles.map(({ square }) => Number(square.split(",")[axis])));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const width = Math.max(...xs) - left + 1;
  const cells = tiles.map(({ byte }, at) => ({
    byte,
    cell: (ys[at] - top) * width + xs[at] - left,
  }));
  const bytes = [left + ORIGIN, top + ORIGIN, width];
  let next = 0;
  for (const { byte, cell } of cells.sort((one, other) => one.cell - other.cell)) {
    for (; next < cell; next += MAX_GAP) bytes.push(GAP + Math.min(MAX_GAP, cell - next));
    bytes.push(byte);
    next = cell + 1;
  }
  return bytes;
}

/** @param {Iterable<number>} sketch */
export function fromSketch([left, top, width, ...bytes]) {
  /** @type {Pick<Position, "jungle" | "workers">} */
  const position = { jungle: {}, workers: {} };
  let cell = 0;
  for (const byte of bytes) {
    const [x, y] = [left - ORIGIN + (cell % width), top - ORIGIN + Math.floor(cell / width)];
    const [seat, edges] = [Math.floor(byte / EDGES.length), EDGES[byte % EDGES.length]];
    cell += byte > GAP ? byte - GAP : 1;
    if (byte > GAP) continue;
    if ((x + y) % 2) position.workers[`${x},${y}`] = { seat, edges, overbuilt: false };
    else if (JUNGLE[byte]) position.jungle[`${x},${y}`] = JUNGLE[byte];
  }
  return {
    position: /** @type {Position} */ (position),
    details: /** @type {Details} */ ({ temples: {} }),
  };
}
