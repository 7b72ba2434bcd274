// A review as it comes in from the back end, decision by decision.

/** @import { ReviewStream } from "../../client/study.js" */
/** @import { Board, Decision, Outline, ReviewedTurn } from "../../client/types.js" */
import { NoAnswer, Refused } from "../../client/errors.js";
import { reviewRecord, reviewTable } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { renewResult } from "../../storage/finished_games.js";
import { savedReview, saveReview } from "../../storage/saved_reviews.js";
import { savedTable, studyToken } from "../../storage/saved_tables.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { pack } from "../study_common/links.js";

const MAX_DEPTH = 2;

/** @typedef {ReviewedTurn & {index: number, seat: number}} Turn */

export class Review {
  /** @type {Outline | undefined} */
  outline;
  /** By their index among the moves. @type {Map<number, Decision>} */
  decisions = new Map();
  /** How many decisions the run under way has brought. */
  received = 0;
  /** How many other reviews a server has to finish first. */
  ahead = 0;
  isRunning = false;
  error = "";
  #stopping = new AbortController();

  /** @param {Board} board the line under review
   * @param {{table?: string, record?: string, seat?: number}} source a table's id, or the record as it
   * was given. The board's own may end with a new draw or roll. `seat` is the player's, if known. */
  constructor(board, { table, record = board.record, seat } = {}) {
    this.board = board;
    this.record = record;
    this.table = table;
    /** The seats of the people at this device, if that is known. */
    this.ownSeats = Object.keys((table && savedTable(table)?.tokens) || {}).map(Number);
    if (seat !== undefined) this.ownSeats = [seat];
    const person = board.scores.findIndex((_, seat) => (board.seats[seat] || "human") === "human");
    /** Whose turns are shown. */
    this.seat = this.ownSeats[0] ?? Math.max(0, person);
  }

  async address() {
    return this.table ? `#/table/${this.table}/review` : `#/review/${await pack(this.record)}`;
  }

  /** Resolves when the review is whole, or has been stopped. */
  async start(depth = 0) {
    if (this.isRunning) return;
    this.#stopping = new AbortController();
    const { signal } = this.#stopping;
    this.isRunning = true;
    this.received = this.ahead = 0;
    this.error = "";
    redraw();
    const stream = this.table ? reviewTable(this.table, studyToken(this.table)) : this.#ofRecord;
    try {
      await stream(depth, (part) => this.#take(part), signal);
    } catch (error) {
      if (!signal.aborted) this.error = reason(error instanceof Refused ? error : new NoAnswer());
      this.stop();
    }
    if (depth && signal.aborted && this.isWhole) await this.#settle();
    if (this.table && this.isWhole) await renewResult(this.table);
    this.isRunning = false;
    redraw();
  }

  /** After a deeper look that was broken off, what is stored and what is shown must agree.
   * A table's result takes its accuracy from a review that is read to the end. */
  async #settle() {
    if (!this.table) return this.#save();
    const read = reviewTable(this.table, studyToken(this.table));
    await read(0, (part) => this.#take(part), new AbortController().signal).catch(() => {});
  }

  #save() {
    if (this.outline && this.isWhole)
      saveReview(this.record, [this.outline, ...this.decisions.values()]);
  }

  /** @type {ReviewStream} */
  #ofRecord = async (depth, receive, signal) => {
    const { record } = this;
    const saved = !depth && savedReview(record);
    if (saved) return saved.forEach(receive);
    await reviewRecord(record)(depth, receive, signal);
    this.#save();
  };

  stop() {
    this.#stopping.abort();
  }

  /** @param {Outline | Decision | {ahead: number}} found */
  #take(found) {
    if ("ahead" in found) this.ahead = found.ahead;
    else if ("graph" in found) this.outline = found;
    else {
      this.decisions.set(found.index, found);
      this.received++;
    }
    redraw();
  }

  get isWhole() {
    return this.decisions.size === this.outline?.count;
  }

  /** The depth that "Look deeper" asks for, if there is one left. */
  get nextDepth() {
    const depth = Math.min(...this.#turns.map((turn) => turn.depth)) + 1;
    return depth <= MAX_DEPTH ? depth : undefined;
  }

  /** @returns {Turn[]} */
  get #turns() {
    return [...this.decisions.values()].flatMap(({ turn, index, seat }) =>
      turn ? [{ ...turn, index, seat }] : [],
    );
  }

  /** A seat's turns with a verdict, the costliest first. */
  mistakes(seat = this.seat) {
    const real = this.#turns.filter((turn) => turn.seat === seat && turn.verdict);
    return real.sort((one, other) => other.cost - one.cost);
  }

  /** In percent, exactly as `mean_accuracy` gives it to the list of games. @param {number} seat */
  accuracy(seat) {
    const own = this.#turns.filter((turn) => turn.seat === seat);
    const tenths = own.reduce((sum, turn) => sum + Math.round(10 * turn.accuracy), 0);
    return own.length ? Math.round(tenths / own.length) / 10 : undefined;
  }

  /** The kind of mistake that has cost the shown seat most. */
  get weakness() {
    const mistakes = this.mistakes();
    /** @param {Turn} turn */
    const cost = ({ kind }) =>
      mistakes.reduce((sum, one) => sum + (one.kind === kind ? one.cost : 0), 0);
    return mistakes.toSorted((one, other) => cost(other) - cost(one))[0]?.kind;
  }

  /** @param {number} index among the steps */
  roundOf(index) {
    const { steps, scores, game } = this.board;
    const [upTo, { startsTurn, isMove }] = [steps.slice(0, index + 1), GAMES[game]];
    // The rolls for the first turn lead to no move.
    const turns = upTo.filter(
      (step, at) => startsTurn(step) && upTo.slice(at, at + 2).some(isMove),
    );
    return Math.max(1, Math.ceil(turns.length / scores.length));
  }

  /** A search's chances take the place of the first quick ones. */
  get graph() {
    return (this.outline?.graph ?? []).map((point) => this.decisions.get(point.index) ?? point);
  }
}
