// What pointing and keys mean in Cacao.

/** @import { Refusal, Step } from "../../../client/types.js" */
/** @import { Viewport } from "../../../table/board/viewport.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { CacaoEvent, CacaoSession } from "../types.js" */
import { animate } from "../../../ui/effects/animation.js";
import { boxRound, cycle, distance, nearest } from "../../../ui/geometry.js";
import { announce, redraw } from "../../../ui/screen.js";
import { t } from "../../../ui/text/messages.js";
import { guard, svg } from "../../../vendor/lit.js";
import { animateStep } from "../board/animations.js";
import { drawBoard } from "../board/board.js";
import { describeSquare, edgeWords } from "../board/describe.js";
import { beside, boardBounds, boundsOf, centre, squareAt, TILE } from "../board/squares.js";
import { jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { tileName } from "../modules/pieces.js";
import { laying, marks, plannedTiles } from "./marks.js";
import { prompt } from "./prompts.js";
import { TileSelection } from "./selection.js";
import { openStandings, partsOf, scoreSheet, scoreTable } from "./standings.js";
import { shelf, tray } from "./tray.js";
import { village } from "./village.js";
import { HutSelection, WorkSelection } from "./work_selection.js";

/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };
const DIGIT = /^[1-9]$/;
export const READABLE_SCALE = 0.52;
const WHEEL_PAUSE = 140;
const TICK_OFFSET = 50;
const TICK_REACH = 22;

const hasMouse = matchMedia("(hover: hover)");

export class CacaoPlay {
  /** The square that the keys explore. @type {string | undefined} */
  cursor;

  #wheeledAt = 0;

  /** @param {CacaoSession} session @param {Viewport} viewport */
  constructor(session, viewport) {
    this.session = session;
    this.viewport = viewport;
    this.draft = session.draft;
    this.draft.reveal = (move) =>
      move.square && viewport.closeIn(centre(move.square), READABLE_SCALE);
  }

  /** A choice that is made on the board. */
  get selection() {
    const { selection } = this.draft;
    const isOnBoard = selection instanceof TileSelection || selection instanceof WorkSelection;
    return isOnBoard ? selection : undefined;
  }

  get hutSelection() {
    return this.draft.selection instanceof HutSelection ? this.draft.selection : undefined;
  }

  get #tileSelection() {
    return this.selection instanceof TileSelection ? this.selection : undefined;
  }

  /** With a mouse, a tick saves the trip to the prompt. No price stands at that corner.
   * @returns {Point | undefined} */
  get tick() {
    const square = this.#tileSelection?.square;
    if (!square || !hasMouse.matches) return undefined;
    const { x, y } = centre(square);
    return { x: x + TICK_OFFSET, y: y - TICK_OFFSET };
  }

  bounds() {
    return boardBounds(this.session.frame.position);
  }

  layers() {
    const { position, details } = this.session.frame;
    return [guard([position], () => drawBoard(position, details)), marks(this)];
  }

  /** @param {number} seat */
  seat(seat) {
    return village(this.session.frame, seat, () => openStandings(this.session, seat));
  }

  shelf() {
    return shelf(this.session);
  }

  tray() {
    return tray(this);
  }

  prompt() {
    return prompt(this);
  }

  countingTitles() {
    return partsOf(this.session.frame.details).map((part) => t(`page.cacao.counting.${part}`));
  }

  /** @param {number} [counted] */
  result(counted) {
    return scoreSheet(this.session, counted);
  }

  picture() {
    const { position, details } = this.session.frame;
    const box = boundsOf(Object.keys({ ...position.jungle, ...position.workers }));
    return { box, board: drawBoard(position, details), scores: scoreTable(this.session) };
  }

  /** A turn that lays no tile is shown at the worker tile that was laid last.
   * @param {CacaoEvent[]} steps */
  closeUp(steps) {
    const { frame, game } = this.session;
    const start = this.session.steps.findLast(game.startsTurn)?.events[0];
    const spot = steps.find((step) => step.square)?.square ?? start?.square ?? "0,0";
    const tiles = laying(steps).map((step) => centre(step.square));
    const { x, y } = centre(spot);
    const around = [
      { x: x - TILE, y: y - TILE },
      { x: x + TILE, y: y + TILE },
    ];
    const board = svg`<g opacity=${tiles.length ? 0.7 : 1}>${drawBoard(frame.position, frame.details)}</g>
      ${plannedTiles(steps, "chosen")}`;
    return { box: boxRound([...around, ...tiles], TILE * 0.6), board };
  }

  /** @param {Step<CacaoEvent>} step */
  animate(step) {
    if (!this.selection) this.viewport.backOut();
    return animateStep(step, this.viewport);
  }

  /** Picks a hut or a tile, or turns the tile that is picked. @param {number} index */
  pick(index) {
    if (this.hutSelection) {
      this.hutSelection.pick(this.hutSelection.huts[index]);
      return redraw();
    }
    const selection = this.#tileSelection;
    if (!selection || index >= selection.tiles.length) return;
    if (selection.isInHand(index)) return this.turn(1);
    selection.pick(index);
    if (!selection.square) announce(edgeWords(selection.tile));
    redraw();
  }

  /** @param {number} direction */
  turn(direction) {
    const { selection } = this;
    if (!selection) return;
    selection.turn(direction);
    if (selection instanceof WorkSelection) return redraw();
    if (!selection.square) announce(edgeWords(selection.tile));
    redraw();
    for (const crew of document.querySelectorAll(".ghost .crew, [aria-pressed=true] .crew")) {
      animate(crew, [{ transform: `rotate(${-90 * direction}deg)` }, {}], 140);
    }
  }

  cancel() {
    this.#tileSelection?.cancel();
    this.viewport.backOut();
    redraw();
  }

  /** @param {CacaoEvent} move */
  pieceOfMove(move) {
    if (move.edges) return tileIcon(workerTile({ seat: move.seat, edges: move.edges }));
    return ["fill", "map"].includes(move.type) ? tileIcon(jungleTile(tileName(move))) : undefined;
  }

  /** @param {CacaoEvent} move */
  spotOfMove({ square }) {
    return square ? centre(square) : undefined;
  }

  /** @param {Refusal["details"]} about */
  spotOfRefusal({ square }) {
    return square ? centre(String(square)) : undefined;
  }

  /** @param {string} target a square, or an edge in manual work */
  #aim(target) {
    const { selection } = this;
    if (!selection) return;
    selection.aim(target);
    this.session.notice = null;
    this.viewport.closeIn(selection.place(target), READABLE_SCALE);
    redraw();
  }

  get #aimed() {
    return this.selection instanceof TileSelection ? this.selection.square : this.selection?.edge;
  }

  /** @param {Point} point @param {number} reach */
  #targetAt(point, reach) {
    const { selection } = this;
    if (!selection) return undefined;
    if (selection.targets.includes(squareAt(point))) return squareAt(point);
    const within = Math.max(reach, selection instanceof WorkSelection ? TILE * 0.8 : 0);
    return nearest(selection.targets, (target) => selection.place(target), point, within);
  }

  /** @param {Point} point @param {number} reach */
  tap(point, reach) {
    if (this.tick && distance(point, this.tick) < TICK_REACH) return this.draft.confirm();
    const target = this.#targetAt(point, reach);
    this.cursor = undefined;
    if (!target) return this.#explain(squareAt(point));
    if (target !== this.#aimed) this.#aim(target);
    else if (this.#tileSelection) this.turn(1);
    else if (this.selection instanceof WorkSelection && this.selection.isAtMine)
      this.#explain(squareAt(point));
    else this.draft.confirm();
  }

  /** Says what lies on a square, and why the tile in hand cannot go there. @param {string} square */
  #explain(square) {
    const { session } = this;
    const selection = session.mode === "choosing" ? this.#tileSelection : undefined;
    const { title, text } = describeSquare(session, square);
    if (text) session.say(text, title);
    else if (!selection || (selection.square && !selection.isFilling)) return this.cancel();
    const isWorkers = square in session.frame.position.workers;
    if (!selection || (text && (selection.isFilling || !isWorkers))) return;
    const type = selection.isFilling ? "fill" : isWorkers ? "overbuild" : "place";
    session.whyNot(
      { type, square, [selection.isFilling ? "tile" : "edges"]: selection.tile },
      Boolean(text),
    );
  }

  /** @param {Point | null} point */
  hover(point) {
    const selection = this.#tileSelection;
    const square = point ? this.#targetAt(point, 0) : undefined;
    if (!selection || square === selection.hovered) return;
    selection.hovered = square;
    if (!selection.square) redraw();
  }

  /** @param {Point} point @param {number} direction */
  wheel(point, direction) {
    if (this.#tileSelection?.square !== squareAt(point)) return false;
    if (direction) this.turn(direction);
    return true;
  }

  /** @param {WheelEvent} event @param {number} index */
  wheelOverHand(event, index) {
    const selection = this.#tileSelection;
    if (!selection || selection.isFilling) return;
    event.preventDefault();
    if (event.timeStamp - this.#wheeledAt < WHEEL_PAUSE) return;
    this.#wheeledAt = event.timeStamp;
    selection.pick(index);
    this.turn(event.deltaY < 0 ? -1 : 1);
  }

  /** @param {string} key */
  key(key) {
    const { selection } = this;
    const side = ARROWS[key];
    if (side) this.#explore(side);
    else if (key === "s") openStandings(this.session);
    else if (this.hutSelection) return this.#hutKey(key, this.hutSelection);
    else if (!selection) return false;
    else if (key === "n" || key === "p") this.#next(key === "n" ? 1 : -1);
    else if (key === "r" || key === "e") this.turn(key === "r" ? 1 : -1);
    else if (key === "Escape") this.cancel();
    else if (key === "Enter") this.#enter();
    else if (!DIGIT.test(key)) return false;
    else if (selection instanceof TileSelection) this.pick(Number(key) - 1);
    else if (selection.options[Number(key) - 1])
      this.draft.confirm(selection.options[Number(key) - 1]);
    return true;
  }

  /** @param {string} key @param {HutSelection} selection */
  #hutKey(key, selection) {
    const { huts, picked } = selection;
    if (key === "Enter") this.draft.confirm();
    else if (key === "Escape") selection.pick(undefined);
    else if (key === "n" || key === "p") selection.pick(cycle(huts, picked, key === "n" ? 1 : -1));
    else if (DIGIT.test(key)) selection.pick(huts[Number(key) - 1]);
    else return false;
    redraw();
    return true;
  }

  #enter() {
    if (this.#aimed || !this.selection?.targets.length) this.draft.confirm();
    else if (this.cursor && this.selection.targets.includes(this.cursor)) this.#aim(this.cursor);
    else this.#next(1);
  }

  /** @param {number} direction */
  #next(direction) {
    const target = cycle(this.selection?.targets ?? [], this.#aimed, direction);
    this.cursor = undefined;
    if (target) this.#aim(target);
  }

  /** @param {string} side */
  #explore(side) {
    const selection = this.#tileSelection;
    const from = this.cursor ?? selection?.square;
    const square = from ? beside(from, side) : "0,0";
    const { x, y, width, height } = this.bounds();
    const point = centre(square);
    if (from && (point.x < x || point.x > x + width || point.y < y || point.y > y + height)) {
      return announce(t("page.cacao.no_further"));
    }
    this.cursor = square;
    this.viewport.reveal(point);
    if (selection?.targets.includes(square)) return this.#aim(square);
    if (selection && !selection.isFilling) selection.square = undefined;
    redraw();
    const { title, text } = describeSquare(this.session, square);
    announce(`${square}: ${title}. ${text}`);
  }
}
