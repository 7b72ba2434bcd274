// What is drawn over the board: the last turn, the squares on offer, and the move in the making.

/** @import { CacaoEvent, CacaoSession } from "../types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { at } from "../../../ui/geometry.js";
import { guard, nothing, svg } from "../../../vendor/lit.js";
import { gainBubbles, opening, outline, target } from "../board/board.js";
import { centre, SIDES } from "../board/squares.js";
import { good, jungleTile, workerTile } from "../board/tiles.js";
import { tileName } from "../modules/pieces.js";
import { bringsEmperor } from "./gains.js";
import { TileSelection } from "./selection.js";
import { WorkSelection } from "./work_selection.js";

const TICK = svg`<circle r="20" /><path d="M-9 1l6 6l12-13" />`;
const EMPEROR = svg`<g class="emperor-sign" transform="scale(1.5)">${good("emperor")}</g>`;
const LAYING = ["place", "overbuild", "fill", "map"];
export const PLUS = svg`<path d="M-11 0H11M0-11V11" />`;

/** @param {CacaoSession} session */
function lastTurn({ steps, game }) {
  const start = steps.findLastIndex(game.startsTurn);
  const laid = start < 0 ? [] : steps.slice(start).map((step) => step.events[0]);
  return laying(laid).map(({ square }) => [
    outline(square, "last-turn-edge"),
    outline(square, "last-turn"),
  ]);
}

/** The moves of a turn that lay a tile. @param {CacaoEvent[]} steps */
export const laying = (steps) => steps.filter((step) => LAYING.includes(step.type));

/** The tiles that a turn would lay. @param {CacaoEvent[]} steps @param {string} kind a class */
export const plannedTiles = (steps, kind) =>
  laying(steps).map(
    (
      step,
    ) => svg`<g class="planned" data-planned=${step.square} transform=${at(centre(step.square))}>
      ${step.edges ? workerTile(step) : jungleTile(tileName(step))}
    </g>${outline(step.square, "chosen-edge")}${outline(step.square, kind)}`,
  );

/** @param {CacaoPlay} play @param {TileSelection} selection */
function tileMarks(play, selection) {
  /** @param {string} square */
  function sign(square) {
    const move = selection.moves.find((one) => one.square === square)?.move;
    const emperor = bringsEmperor(play.draft.preview(move)) ? EMPEROR : undefined;
    if (!selection.overbuilds.has(square)) return emperor ?? PLUS;
    return svg`<g class="sun-sign" transform="scale(1.3)">${good("sun")}</g>
      <g transform="translate(28 -28) scale(.7)">${emperor}</g>`;
  }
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
  const bubbles = gainBubbles(events, (event) => (event.square === square ? 0.76 : 0.26));
  return svg`
    ${events.filter((event) => event.type === "open").map((event) => opening(event.square))}
    ${plannedTiles(play.draft.rest, "chosen planned-edge")}
    <g class="ghost" data-ghost=${square} transform=${at(centre(square))} opacity=${selection.square ? 1 : 0.7}>
      ${isFilling ? jungleTile(tile) : workerTile({ seat, edges: tile })}
    </g>
    ${selection.square ? [outline(square, "chosen-edge"), outline(square, "chosen")] : nothing}
    ${bubbles}
    ${play.tick ? svg`<g class="tick" transform=${at(play.tick)}>${TICK}</g>` : nothing}`;
}

/** @param {string} square @param {boolean} isPicked */
function mineMark(square, isPicked) {
  const frame = (/** @type {string} */ kind) =>
    svg`<rect class=${kind} x="-47" y="-47" width="94" height="94" rx="9" />`;
  return svg`<g class="mine" data-target=${square} transform=${at(centre(square))}>
    ${frame("chosen-edge")}${frame(isPicked ? "edge picked" : "edge")}
  </g>`;
}

/** @param {CacaoPlay} play @param {WorkSelection} selection */
function workMarks(play, selection) {
  const edges = [...selection.edges].map(([edge, { side }]) => {
    if (!side) return mineMark(edge, edge === selection.edge);
    const angle = SIDES.indexOf(side) * 90;
    const frame = (/** @type {string} */ kind) =>
      svg`<rect class=${kind} x="-38" y="-17" width="76" height="38" rx="12" />`;
    return svg`<g data-target=${edge} transform="${at(selection.place(edge))} rotate(${angle})">
      ${frame("chosen-edge")}${frame(edge === selection.edge ? "edge picked" : "edge")}
    </g>`;
  });
  // A bubble would hide the gems that are to be chosen from.
  if (selection.isAtMine) return edges;
  const work = play.draft.preview(selection.move).filter((event) => event.side && event.workers);
  return svg`${edges}${gainBubbles(work, () => (selection.isManual ? 0.85 : 0.5))}`;
}

/** @param {CacaoPlay} play */
export function marks(play) {
  const { selection, cursor, session } = play;
  return svg`
    ${lastTurn(session)}
    ${selection instanceof TileSelection ? tileMarks(play, selection) : nothing}
    ${selection instanceof WorkSelection ? workMarks(play, selection) : nothing}
    ${plannedTiles(/** @type {CacaoEvent[]} */ (play.draft.advice?.reply?.steps ?? []), "chosen planned-edge reply")}
    ${cursor ? outline(cursor, "cursor") : nothing}`;
}
