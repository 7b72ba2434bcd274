// What is drawn on the board besides the position: the last move, and the move in the making.

/** @import { Layout } from "../board/layout.js" */
/** @import { Mover, PapuaEvent } from "../types.js" */
/** @import { PapuaPlay } from "./play.js" */
import { at } from "../../../ui/geometry.js";
import { SEATS } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { nothing, svg } from "../../../vendor/lit.js";
import { footprints, loop, POT, pawn } from "../board/board.js";

/** @param {Layout} layout @param {number} space @param {string} kind a class */
const ring = (layout, space, kind) =>
  svg`<circle class=${kind} data-mark=${space} r=${space === POT ? 90 : 41}
    transform=${at(layout.spaces[space])} />`;

/** Where an islander came from and went, in its colour. @param {Layout} layout @param {Mover} mover */
const lastMove = ({ spaces }, { seat, from, to }) =>
  [from, to]
    .filter((space) => space !== POT && space < spaces.length - 1)
    .map(
      (space) => svg`<circle class="last-move" r="33" fill=${SEATS[seat].fill}
        stroke=${SEATS[seat].shade} transform=${at(spaces[space])} />`,
    );

/** @param {PapuaPlay} play */
export function marksUnder({ session, selection, layout }) {
  const run = selection?.run ?? selection?.hovered;
  const last = session.steps.findLast(session.game.isMove)?.events[0];
  const movable = [...layout.spaces.keys()].filter((space) => selection?.runsWith(space).length);
  const kind = selection?.run && !selection.legal ? "run barred" : "run";
  return svg`
    ${run ? nothing : last?.movers?.map((mover) => lastMove(layout, mover))}
    <g class=${selection?.run ? "faint" : ""}>${movable.map((space) => ring(layout, space, "movable"))}</g>
    ${run?.[0] === POT ? ring(layout, POT, kind) : nothing}
    ${run?.[0] ? svg`<path class=${kind} d=${loop(layout, run[0], run[1], 49)} />` : nothing}`;
}

/** @param {Layout} layout @param {PapuaEvent} event */
function fate(layout, { type, space }) {
  const word = t(`page.papua.fate.${type}`);
  return svg`
    <g class="fate" data-fate=${type} transform=${at(layout.spaces[space])}>
      <circle r="44" /><text y="-46">${word}</text>
    </g>`;
}

/** @param {PapuaPlay} play */
export function marksOver(play) {
  const { selection, layout, cursor } = play;
  const run = selection?.run ?? selection?.hovered;
  return svg`${moveMarks(play, layout, play.draft.preview(selection?.moveOf(run)))}
    ${cursor === undefined ? nothing : ring(layout, cursor, "cursor")}`;
}

/** The islanders that move. @param {Layout} layout @param {PapuaEvent} move */
export const runMark = (layout, { first, last }) =>
  first === POT
    ? ring(layout, POT, "run")
    : svg`<path class="run" d=${loop(layout, first, last, 49)} />`;

/** Where a move ends, and whom it sends back.
 * @param {PapuaPlay} play @param {Layout} layout @param {PapuaEvent[]} events */
export function moveMarks(play, layout, [move, ...rest]) {
  const fates = rest.filter((event) => event.space);
  const rear = move?.movers?.[0].to ?? POT;
  const taken = new Set(play.standing.keys());
  const ghosts = (move?.movers ?? []).map(({ seat, to }) => {
    // Where someone stands already, the ghost steps aside so that both are seen.
    const aside = taken.has(to) ? "translate(21 13) scale(.66)" : "";
    return svg`<g class="ghost" data-ghost=${to} transform=${at(layout.spaces[to])}>
      ${aside ? nothing : svg`<circle r="43" />`}
      <g transform=${aside} opacity=${aside ? 0.95 : 0.6}>${pawn(seat)}</g>
    </g>`;
  });
  return svg`
    ${move && rear > move.last + 1 ? footprints(layout, move.last + 0.5, rear - 0.5) : nothing}
    ${ghosts}${fates.map((event) => fate(layout, event))}`;
}
