// Papua in the rules: what each space does, and a stretch of the track before and after a move.

import { barredMark } from "../../../table/board/board_view.js";
/** @import { Frame } from "../../../client/types.js" */
/** @import { Diagram } from "../../../table/types.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { Details, PapuaEvent, Position } from "../types.js" */
import { boxRound, nearest } from "../../../ui/geometry.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { facts } from "../facts.js";
import { drawBoard } from "./board.js";
import { describeSpace } from "./describe.js";
import { spaceIcon } from "./island.js";
import { PITCH, straight } from "./layout.js";

export const legend = () => html`
  <ul class="legend">
    ${[...facts.spaces].map(
      (letter) => html`<li>${spaceIcon(letter)}
        <span><b>${t(`page.papua.space.${letter}`)}</b> ${t(`page.papua.effect.${letter}`)}</span>
      </li>`,
    )}
  </ul>`;

/** An arrow under the track, with the roll on it.
 * @param {Point} from @param {Point} to @param {number | undefined} die */
const leap = (from, to, die) => svg`
  <g transform="translate(0 ${from.y + 64})">
    <path d="M${from.x} 0H${to.x}m-12-9l12 9l-12 9" fill="none" stroke="#33241a" stroke-width="5" />
    <rect x=${(from.x + to.x) / 2 - 24} y="-15" width="48" height="28" rx="8" fill="#33241a" />
    <text x=${(from.x + to.x) / 2} y="7" font-size="22" fill="#fff6e4">+${die}</text>
  </g>`;

/** @param {Frame<Position, Details>[]} frames @param {PapuaEvent[]} events
 * @returns {Diagram<Position, Details>} */
export function diagram(frames, [{ first, last }]) {
  const die = frames[0].position.die ?? 0;
  const layout = straight(frames[0].details.board.length);
  const { spaces } = layout;
  const to = Math.min(last + die, spaces.length - 1);
  const shown = spaces.slice(first ? Math.max(1, first - 1) : 0, Math.max(to + 2, first + 6));
  const box = boxRound(shown, PITCH * 0.62);
  return {
    box: { ...box, height: box.height + 28 }, // for the arrow
    draw: ({ position, details }, isAfter) => [
      drawBoard(position, details, layout),
      isAfter ? nothing : leap(spaces[last], spaces[to], die),
      frames.length === 1 ? barredMark(spaces[to]) : nothing,
    ],
    describe(sight, point) {
      const space = nearest(spaces.keys(), (one) => spaces[one], point, PITCH * 0.6);
      return space === undefined ? undefined : describeSpace(sight, space);
    },
  };
}
