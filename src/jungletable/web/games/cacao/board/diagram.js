// Cacao in the rules: a position before and after a move.

/** @import { Frame } from "../../../client/types.js" */
/** @import { Diagram } from "../../../table/types.js" */
/** @import { CacaoEvent, Details, Position } from "../types.js" */
import { svg } from "../../../vendor/lit.js";
import { drawBoard, gainBubbles } from "./board.js";
import { describeSquare } from "./describe.js";
import { boundsOf, squareAt } from "./squares.js";

/** @param {Frame<Position, Details>[]} frames @param {CacaoEvent[]} events
 * @returns {Diagram<Position, Details>} */
export function diagram(frames, events) {
  const { jungle, workers } = frames[1].position;
  const gains = events.filter((event) => event.side && event.amount);
  const box = boundsOf([...Object.keys(jungle), ...Object.keys(workers)]);
  const spare = Math.max(0, box.height * 1.1 - box.width);
  return {
    box: { ...box, x: box.x - spare / 2, width: box.width + spare },
    draw: ({ position, details }, isAfter) =>
      svg`${drawBoard(position, details)}${isAfter ? gainBubbles(gains, () => 0.76) : []}`,
    describe: (sight, point) => describeSquare(sight, squareAt(point)),
  };
}
