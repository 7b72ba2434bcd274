// What is drawn over the board: the last turn, the squares on offer, and the move in the making.

/** @import { CacaoSession } from "../types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { at } from "../../../ui/geometry.js";
import { guard, nothing, svg } from "../../../vendor/lit.js";
import { gainBubble, opening, outline, target } from "../board/board.js";
import { centre, SIDES } from "../board/squares.js";
import { good, jungleTile, workerTile } from "../board/tiles.js";
import { TileSelection, WorkSelection } from "./selection.js";

const TICK = svg`<circle r="20" /><path d="M-9 1l6 6l12-13" />`;
const PLUS = svg`<path d="M-11 0H11M0-11V11" />`;

/** @param {CacaoSession} session */
function lastTurn({ steps, game }) {
  const start = steps.findLastIndex(game.startsTurn);
  const laid = start < 0 ? [] : steps.slice(start).map((step) => step.events[0]);
  return laid
    .filter((event) => ["place", "overbuild", "fill"].includes(event.type))
    .map(({ square }) => [outline(square, "last-turn-edge"), outline(square, "last-turn")]);
}

/** @param {CacaoPlay} play @param {TileSelection} selection */
function tileMarks(play, selection) {
  /** @param {string} square */
  const sign = (square) =>
    selection.overbuilds.has(square) ? svg`<g transform="scale(1.3)">${good("sun")}</g>` : PLUS;
  const targets = guard([selection], () =>
    selection.targets.map((square) => target(square, sign(square))),
  );
  const square = selection.square ?? selection.hovered;
  return svg`${targets}${square ? ghost(play, selection, square) : nothing}`;
}

/** @param {CacaoPlay} play @param {TileSelection} selection @param {string} square */
function ghost(play, selection, square) {
  const { isFilling } = selection;
  const tile = selection.tileAt(square);
  const seat = play.session.frame.position.turn;
  const events = play.draft.preview(selection.moveAt(square));
  // A bubble stands on the far side of the edge from the new tile, so that the tile stays in sight.
  const bubbles = events
    .filter((event) => event.side)
    .map((event) => gainBubble(event, event.square === square ? 0.76 : 0.26));
  return svg`
    ${events.filter((event) => event.type === "open").map((event) => opening(event.square))}
    <g class="ghost" data-ghost=${square} transform=${at(centre(square))} opacity=${selection.square ? 1 : 0.7}>
      ${isFilling ? jungleTile(tile) : workerTile({ seat, edges: tile })}
    </g>
    ${selection.square ? [outline(square, "chosen-edge"), outline(square, "chosen")] : nothing}
    ${bubbles}
    ${play.tick ? svg`<g class="tick" transform=${at(play.tick)}>${TICK}</g>` : nothing}`;
}

/** @param {CacaoPlay} play @param {WorkSelection} selection */
function workMarks(play, selection) {
  const edges = [...selection.edges].map(([edge, { side }]) => {
    const angle = SIDES.indexOf(side) * 90;
    const frame = (/** @type {string} */ kind) =>
      svg`<rect class=${kind} x="-38" y="-17" width="76" height="38" rx="12" />`;
    return svg`<g data-target=${edge} transform="${at(selection.place(edge))} rotate(${angle})">
      ${frame("chosen-edge")}${frame(edge === selection.edge ? "edge picked" : "edge")}
    </g>`;
  });
  const work = play.draft.preview(selection.move).filter((event) => event.side && event.workers);
  return svg`${edges}${work.map((event) => gainBubble(event, selection.isManual ? 0.85 : 0.5))}`;
}

/** @param {CacaoPlay} play */
export function marks(play) {
  const { selection, cursor, session } = play;
  return svg`
    ${lastTurn(session)}
    ${selection instanceof TileSelection ? tileMarks(play, selection) : nothing}
    ${selection instanceof WorkSelection ? workMarks(play, selection) : nothing}
    ${cursor ? outline(cursor, "cursor") : nothing}`;
}
