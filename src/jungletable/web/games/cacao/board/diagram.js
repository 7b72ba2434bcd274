// Cacao in the rules: what each tile does, and a position before and after a move.

/** @import { Frame } from "../../../client/types.js" */
/** @import { Diagram } from "../../../table/types.js" */
/** @import { CacaoEvent, Details, Position } from "../types.js" */
import { t } from "../../../ui/text/messages.js";
import { html, svg } from "../../../vendor/lit.js";
import { drawBoard, gainBubble } from "./board.js";
import { describeSquare, tileEffect } from "./describe.js";
import { boundsOf, squareAt } from "./squares.js";
import { jungleTile, tileIcon } from "./tiles.js";

const KINDS = ["plantation1", "market3", "mine1", "water", "sun", "temple"];

export const legend = () => html`
  <ul class="legend">
    ${KINDS.map(
      (tile) => html`<li>${tileIcon(jungleTile(tile))}
        <span><b>${t(`cacao.tile.${tile}`)}</b> ${tileEffect(tile)}</span></li>`,
    )}
  </ul>`;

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
      svg`${drawBoard(position, details)}${isAfter ? gains.map((gain) => gainBubble(gain, 0.76)) : []}`,
    describe: (sight, point) => describeSquare(sight, squareAt(point)),
  };
}
