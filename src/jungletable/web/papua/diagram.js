// Papua in the rules: what each space does, and a stretch of the track before and after a move.

/** @import { Diagram, Frame } from "../shell/types.js" */
/** @import { Details, PapuaEvent, Position } from "./types.js" */
import { boxRound, nearest } from "../shell/geometry.js";
import { t } from "../shell/text.js";
import { html } from "../vendor/lit.js";
import { drawBoard } from "./board.js";
import { spaceIcon } from "./island.js";
import { PITCH, straight } from "./layout.js";
import { describeSpace } from "./words.js";

export const legend = () => html`
  <ul class="legend">
    ${[..."socg"].map(
      (letter) => html`<li>${spaceIcon(letter)}
        <span><b>${t(`page.papua.space.${letter}`)}</b> ${t(`page.papua.effect.${letter}`)}</span>
      </li>`,
    )}
  </ul>`;

/** @param {Frame<Position, Details>[]} frames @param {PapuaEvent[]} events
 * @returns {Diagram<Position, Details>} */
export function diagram(frames, [{ first, to }]) {
  const layout = straight(frames[0].details.board.length);
  const { spaces } = layout;
  return {
    box: boxRound(spaces.slice(Math.max(1, first - 1), Math.max(to + 2, first + 6)), PITCH * 0.62),
    draw: ({ position, details }) => drawBoard(position, details, layout),
    describe(sight, point) {
      const space = nearest(spaces.keys(), (one) => spaces[one], point, PITCH * 0.6);
      return space === undefined ? undefined : describeSpace(sight, space);
    },
  };
}
