// What pointing and keys mean in Papua.

/** @import { Refusal, Step } from "../../../client/types.js" */
/** @import { Viewport } from "../../../table/board/viewport.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { Layout } from "../board/layout.js" */
/** @import { PapuaEvent, PapuaSession } from "../types.js" */
/** @import { RunSelection } from "./selection.js" */
import { boxRound, distance, nearest } from "../../../ui/geometry.js";
import { announce, redraw } from "../../../ui/screen.js";
import { guard, svg } from "../../../vendor/lit.js";
import { animateStep } from "../board/animations.js";
import { drawBoard, drawIslanders, occupants, POT } from "../board/board.js";
import { describeSpace, remark } from "../board/describe.js";
import { drawIsland } from "../board/island.js";
import { layOut, PITCH } from "../board/layout.js";
import { marksOver, marksUnder, moveMarks, runMark } from "./marks.js";
import { progress, prompt, result, scoreTable, tray } from "./panels.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowRight: 1, ArrowLeft: -1 };
/** @type {Record<string, number | undefined>} */
const LEAPS = { ArrowDown: 1, ArrowUp: -1 };
const POT_RADIUS = 95;
const PICTURE_SHAPE = 1.3; // width to height
const CLOSE_UP_SHAPE = 0.4; // short rows keep a move together

export class PapuaPlay {
  /** The space that the keys explore. @type {number | undefined} */
  cursor;

  /** @type {Layout | undefined} */
  #layout;
  /** @type {Layout | undefined} */
  #closeUpLayout;
  #laidOutFor = { width: 0, height: 0 };

  /** @param {PapuaSession} session @param {Viewport} viewport */
  constructor(session, viewport) {
    this.session = session;
    this.viewport = viewport;
    this.draft = session.draft;
    this.draft.reveal = () => this.#changed();
  }

  get selection() {
    return /** @type {RunSelection | undefined} */ (this.draft.selection);
  }

  /** The track stays put when a panel opens and takes some of the height. */
  get layout() {
    const { width, height } = this.viewport.size;
    const growth = height / this.#laidOutFor.height;
    if (!this.#layout || width !== this.#laidOutFor.width || growth > 1.2 || growth < 0.65) {
      this.#layout = layOut(this.session.table.details.board.length, width / height);
      this.#laidOutFor = { width, height };
    }
    return this.#layout;
  }

  get standing() {
    return occupants(this.session.frame.position.pieces);
  }

  bounds() {
    return this.layout.bounds;
  }

  layers() {
    const { position, details } = this.session.frame;
    const { layout } = this;
    return [
      guard([layout], () => drawIsland(details.board, layout)),
      svg`${drawIslanders(position, details, layout, marksUnder(this))}
        ${marksOver(this)}<g class="flyers"></g>`,
    ];
  }

  /** @param {number} seat */
  seat(seat) {
    return progress(this.session, seat);
  }

  tray() {
    return tray(this);
  }

  prompt() {
    return prompt(this);
  }

  countingTitles() {
    return [];
  }

  result() {
    return result(this.session);
  }

  picture() {
    const { position, details } = this.session.frame;
    const layout = layOut(details.board.length, PICTURE_SHAPE);
    const board = drawBoard(position, details, layout);
    return { box: layout.bounds, board, scores: scoreTable(this.session) };
  }

  /** @param {PapuaEvent[]} steps */
  closeUp([move]) {
    const { frame, table } = this.session;
    const { position, details } = frame;
    const layout = this.#closeUpLayout ?? layOut(details.board.length, CLOSE_UP_SHAPE);
    this.#closeUpLayout = layout;
    const events = Object.values(table.previews).find(
      ([{ first, last }]) => first === move.first && last === move.last,
    );
    const board = svg`${guard([layout], () => drawIsland(details.board, layout))}
      ${drawIslanders(position, details, layout, runMark(layout, move))}
      ${moveMarks(this, layout, events ?? [move])}`;
    return { box: boxRound(layout.spaces.slice(move.first, move.to + 1), PITCH * 0.75), board };
  }

  /** @param {Step<PapuaEvent>} step */
  animate(step) {
    const [first] = step.events;
    const isBrisk = this.#isBrisk(step.events);
    const note = !isBrisk && !this.session.table.real && remark(this.session, step.events);
    if (note) this.session.say(note.text, note.title);
    else if (first.movers) this.session.clearNotice();
    if (first.movers) this.viewport.reveal(this.layout.spaces[first.to]);
    const isStranded = step.events.some((event) => event.type === "stranded");
    return animateStep(step, this.layout, isBrisk) + (isStranded ? 1500 : 0);
  }

  /** A bot's step that does nothing to the islanders of anyone at this device.
   * @param {PapuaEvent[]} events */
  #isBrisk(events) {
    const { ownSeats, botSeats, review } = this.session;
    const touched = events.flatMap((event) => [event, ...(event.movers ?? [])]);
    const isTouched = touched.some(({ seat }) => ownSeats.includes(seat));
    const isNews = events.some(({ type }) => ["start", "tie", "stranded", "end"].includes(type));
    return (
      !review && ownSeats.length > 0 && botSeats.includes(events[0].seat) && !isTouched && !isNews
    );
  }

  /** @param {PapuaEvent} move */
  spotOfMove({ movers, last }) {
    return movers && this.layout.spaces[last];
  }

  /** @param {Refusal["details"]} about */
  spotOfRefusal({ space }) {
    return space ? this.layout.spaces[Number(space)] : undefined;
  }

  /** @param {number} direction */
  next(direction) {
    this.selection?.next(direction);
    this.cursor = undefined;
    this.#changed();
  }

  #changed() {
    const run = this.selection?.run;
    if (run) this.viewport.reveal(this.layout.spaces[run[1]]);
    this.session.notice = null;
    redraw();
  }

  /** @param {Iterable<number>} among @param {Point} point @param {number} within */
  #nearest(among, point, within) {
    return nearest(among, (space) => this.layout.spaces[space], point, within);
  }

  /** On a small screen, a tap near an islander counts as a tap on it.
   * @param {Point} point @param {number} reach */
  #spaceAt(point, reach) {
    const { spaces } = this.layout;
    if (distance(point, spaces[POT]) < POT_RADIUS) return POT;
    const islander = this.#nearest(this.standing.keys(), point, Math.max(reach, PITCH / 2));
    return islander ?? this.#nearest(spaces.keys(), point, PITCH * 0.6);
  }

  /** @param {number} space */
  #isPickable(space) {
    const { selection, session } = this;
    if (!selection) return false;
    const isOwn = this.standing.get(space) === session.table.seat;
    return isOwn || selection.runsWith(space).length > 0 || Boolean(selection.groupOf(space));
  }

  /** @param {Point} point @param {number} reach */
  tap(point, reach) {
    if (this.session.mode === "held") return this.session.release();
    const { selection } = this;
    const space = this.#spaceAt(point, reach);
    const landings = this.draft.preview(selection?.move)[0]?.movers?.map((mover) => mover.to) ?? [];
    this.cursor = undefined;
    if (space === undefined) {
      selection?.clear();
      this.#changed();
    } else if (this.#isPickable(space)) {
      selection?.tap(space);
      this.#changed();
    } else if (landings.includes(space)) this.draft.confirm();
    else {
      const { title, text } = describeSpace(this.session, space);
      this.session.say(text, title);
      const isMover = space === POT || this.standing.has(space);
      if (isMover && this.session.mode === "choosing")
        this.session.whyNot({ first: space, last: space }, true);
    }
  }

  /** @param {Point | null} point */
  hover(point) {
    const { selection } = this;
    const space = point ? this.#spaceAt(point, 0) : undefined;
    const run = space === undefined ? undefined : selection?.runsWith(space)[0];
    if (!selection || run === selection.hovered) return;
    selection.hovered = run;
    if (!selection.run) redraw();
  }

  /** @param {Point} point @param {number} reach */
  grab(point, reach) {
    const space = this.#spaceAt(point, reach);
    return space !== undefined && this.#isPickable(space);
  }

  /** @param {Point} from @param {Point} to */
  drag(from, to) {
    const { selection } = this;
    const anywhere = Number.POSITIVE_INFINITY;
    const islanders = [POT, ...this.standing.keys()];
    const start = this.#nearest(islanders, from, anywhere);
    if (!selection || start === undefined) return;
    const [first, last] = selection.groupOf(start) ?? [start, start];
    const neighbours = islanders.filter((space) => first <= space && space <= last);
    const before = String(selection.run);
    selection.span(start, this.#nearest(neighbours, to, anywhere) ?? start);
    if (String(selection.run) !== before) this.#changed();
  }

  /** @param {string} key */
  key(key) {
    const { selection, cursor, session } = this;
    const [step, leap] = [ARROWS[key], LEAPS[key]];
    if (step) this.#explore((cursor ?? selection?.run?.[1] ?? -step) + step);
    else if (leap) this.#leap(leap);
    else if (key === "Enter" && session.mode === "held") session.release();
    else if (!selection) return false;
    else if (key === "n" || key === "p") this.next(key === "n" ? 1 : -1);
    else if (key === "Enter" && selection.move) this.draft.confirm();
    else if (key === "Enter") this.next(1);
    else if (key === "x" && cursor !== undefined && this.#isPickable(cursor)) {
      selection.tap(cursor);
      this.#changed();
    } else if (key === "Escape") {
      selection.clear();
      this.#changed();
    } else return false;
    return true;
  }

  /** To the next islander along the track. @param {number} direction */
  #leap(direction) {
    const from = this.cursor ?? POT;
    const ahead = [POT, ...this.standing.keys()].filter((space) => (space - from) * direction > 0);
    this.#explore(ahead.sort((a, b) => (a - b) * direction)[0] ?? from);
  }

  /** @param {number} space */
  #explore(space) {
    const { spaces } = this.layout;
    this.cursor = Math.max(POT, Math.min(spaces.length - 1, space));
    this.viewport.reveal(spaces[this.cursor]);
    redraw();
    const { title, text } = describeSpace(this.session, this.cursor);
    announce(`${title}. ${text}`);
  }
}
