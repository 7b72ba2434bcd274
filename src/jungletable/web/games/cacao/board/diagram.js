// Cacao in the rules: a position before and after a move.

import { barredMark } from "../../../table/board/board_view.js";
/** @import { Frame } from "../../../client/types.js" */
/** @import { Diagram } from "../../../table/types.js" */
/** @import { CacaoEvent, Details, Position } from "../types.js" */
import { svg } from "../../../vendor/lit.js";
import { drawBoard, gainBubbles } from "./board.js";
import { describeSquare } from "./describe.js";
import { hut } from "./module_art.js";
import { boundsOf, centre, squareAt } from "./squares.js";
import { jungleTile, workerTile } from "./tiles.js";

/** @param {CacaoEvent} move */
function barredTile({ square, edges, tile, seat }) {
  const { x, y } = centre(square);
  return svg`<g transform="translate(${x} ${y})" opacity="0.8"
    >${edges ? workerTile({ seat, edges }) : jungleTile(tile)}</g>${barredMark({ x, y })}`;
}

/** @param {Frame<Position, Details>[]} frames @param {CacaoEvent[]} events
 * @returns {Diagram<Position, Details>} */
export function diagram(frames, events) {
  const { jungle, workers } = frames[frames.length - 1].position;
  const barred = frames.length === 1 ? events : [];
  const gains = events.filter((event) => event.side && event.amount);
  const box = boundsOf([
    ...Object.keys(jungle),
    ...Object.keys(workers),
    ...barred.map(({ square }) => square),
  ]);
  const spare = Math.max(0, box.height * 1.1 - box.width);
  // A hut has no place on the board, so it stands in a free corner.
  const built = events
    .filter(({ type, hut: name }) => type === "build" && name)
    .map(
      (event) =>
        svg`<g transform="translate(${box.x + 60} ${box.y + box.height - 60})">${hut(event.hut ?? "")}</g>`,
    );
  return {
    box: { ...box, x: box.x - spare / 2, width: box.width + spare },
    draw: ({ position, details }, isAfter) =>
      svg`${drawBoard(position, details)}${isAfter ? [gainBubbles(gains, () => 0.76), built] : barred.map(barredTile)}`,
    describe: (sight, point) => describeSquare(sight, squareAt(point)),
  };
}
