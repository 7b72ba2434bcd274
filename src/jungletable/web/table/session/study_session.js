// A game at no table, for lessons and analysis. The back end works out each position.

/** @import { GameNow, Step, StudyFrame, WhyNot } from "../../client/types.js" */
/** @import { Game } from "../types.js" */
import { writeMove } from "../../client/study.js";
import { finishAnimations } from "../../ui/effects/animation.js";
import { redraw } from "../../ui/screen.js";
import { colourName } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { MoveDraft } from "./move_draft.js";
import { Notices } from "./notices.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {object} StudyCalls what the screen does when the player moves, asks why not, or looks back
 * @property {(move: string) => void} send
 * @property {(move: string) => Promise<WhyNot>} why
 * @property {(count: number) => void} lookAt
 */

export class StudySession extends Notices {
  /** @type {number[]} */
  ownSeats = [];
  /** @type {number[]} */
  botSeats = [];
  /** @type {string[]} */
  names = [];
  /** A word after each name. @type {string[]} */
  tags = [];
  /** Whether one person moves for every seat. */
  isShared = false;
  isLocked = false;
  /** Whether a tile is turned or picked for the player. */
  suggests = true;
  /** Set while steps follow the position shown. @type {{count: number} | null} */
  review = null;
  /** @type {(step: Step) => void} */
  animateStep = () => {};
  #isAsking = false;
  #asked = 0;

  /** @param {Game} game @param {StudyFrame} shown @param {StudyCalls} calls */
  constructor(game, shown, calls) {
    super();
    this.game = game;
    this.calls = calls;
    this.timeline = new Timeline("", game);
    /** @type {MoveDraft} */
    this.draft = new MoveDraft(this, (moves) => game.select(moves, this.table, this.suggests));
    /** @type {GameNow} */
    this.table = { ...shown, game: game.name, version: 0 };
  }

  /** @param {StudyFrame} shown @param {number} count of the steps that led to it */
  show(shown, count = shown.steps.length) {
    const before = this.steps.length;
    this.table = { ...shown, game: this.table.game, version: this.table.version + 1 };
    this.draft.reset();
    this.timeline.steps = shown.steps;
    this.review = count < shown.steps.length ? { count } : null;
    this.notice = null;
    finishAnimations();
    redraw();
    const moves = this.steps.slice(before).filter(this.game.isMove);
    if (moves.length === 1 && this.table.version > 1) this.animateStep(moves[0]);
  }

  /** Of several answers on their way, only the last one asked for counts.
   * @template T @param {Promise<T>} asking @param {(answer: T) => void} use */
  async waitFor(asking, use) {
    const number = ++this.#asked;
    this.#isAsking = true;
    redraw();
    const answer = await asking.then(
      (found) => () => use(found),
      (error) => () => this.say(reason(error)),
    );
    if (number !== this.#asked) return;
    this.#isAsking = false;
    answer();
  }

  close() {
    super.close();
    this.#asked++;
  }

  get frame() {
    return this.table;
  }

  get shown() {
    return this.timeline.steps.length;
  }

  get steps() {
    return this.timeline.steps.slice(0, this.review?.count);
  }

  get viewer() {
    return this.table.seat;
  }

  get actor() {
    return this.isLocked ? null : this.table.to_move;
  }

  get mode() {
    if (this.#isAsking) return "sending";
    if (this.table.winners) return "over";
    return this.isLocked || !this.table.legal_moves.length ? "waiting" : "choosing";
  }

  /** @param {number} seat */
  name(seat) {
    return this.names[seat] || colourName(seat);
  }

  /** Only `draft` calls this. @param {string} move */
  async send(move) {
    this.calls.send(move);
  }

  /** @param {object} fields of a move that is not legal */
  whyNot(fields, isAdded = false) {
    return this.explain(writeMove(this.game.name, fields).then(this.calls.why), isAdded);
  }

  /** No die waits for a tap here. */
  release() {}

  /** @param {number} count */
  async lookAt(count) {
    this.calls.lookAt(count);
  }

  /** @param {number} direction */
  step(direction) {
    const from = this.steps.length;
    const to = direction > 0 ? from + 1 : this.timeline.stopBefore(from);
    if (to !== undefined && to <= this.shown) this.lookAt(to);
  }
}
