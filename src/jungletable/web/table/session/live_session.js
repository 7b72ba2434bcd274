// A game at a table. Bots answer at once, so the display follows at a pace that can be watched.

/** @import { TableConnection } from "../../client/connection.js" */
/** @import { Retry } from "../../client/tables.js" */
/** @import { Frame, GameEvent, Step, TableUpdate } from "../../client/types.js" */
/** @import { Game } from "../types.js" */
import { whyNotAtTable, writeMove } from "../../client/study.js";
import { makeMove, makeRequest } from "../../client/tables.js";
import { noteDay } from "../../storage/days.js";
import { savedTable, updateTable } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { isJustAfter } from "../../ui/double_tap.js";
import { finishAnimations, paced } from "../../ui/effects/animation.js";
import { redraw } from "../../ui/screen.js";
import { seatName } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { counts } from "../stakes.js";
import { MoveDraft } from "./move_draft.js";
import { Notices } from "./notices.js";
import { Outbox } from "./outbox.js";
import { Timeline } from "./timeline.js";

const MAX_REPLAY = 60; // steps missed while away; earlier ones are skipped
const FORCED_PAUSE = 1100;

/** @template [P=unknown] @template [D=unknown] @template {GameEvent} [E=GameEvent] */
export class LiveSession extends Notices {
  /** How many steps of the game have been shown. */
  shown = 0;
  /** The earlier position being looked at. @type {{count: number, frame: Frame<P, D>} | null} */
  review = null;
  /** Starts a step's effects and gives their length. @type {(step: Step<E>) => number} */
  animateStep = () => 0;
  /** @type {(step: Step<E>) => void} */
  announceStep = () => {};

  /** @type {Frame<P, D>} */
  #frame;
  /** On a shared device, the seat whose player has asked to see their hand. @type {number | null} */
  #uncovered = null;
  outbox = new Outbox(
    () => this.live.check(),
    (words) => this.say(words),
  );

  #sentAt = Number.NEGATIVE_INFINITY;
  #restUntil = 0;
  #hurried = false;
  #isRunning = false;
  #timer = 0;
  /** @type {number | null} */
  #wantedReview = null;

  /** @param {Game<P, D, E>} game @param {TableUpdate<P, D, E>} table @param {TableConnection<TableUpdate<P, D, E>>} live */
  constructor(game, table, live) {
    super();
    this.game = game;
    this.table = table;
    this.live = live;
    this.tokens = savedTable(table.id)?.tokens ?? {};
    /** @type {Timeline<P, D, E>} */
    this.timeline = new Timeline(table.id, game);
    /** @type {MoveDraft<E>} */
    this.draft = new MoveDraft(this, (moves) => game.select(moves, this.table, true));
    this.timeline.update(table);
    this.#frame = table;
  }

  /** Goes back to what the player saw last, so that what has happened since is replayed. */
  async prepare() {
    this.shown = this.#lastSeen();
    await this.timeline.fetch(this.shown, this.token).catch(() => {});
    const frame = this.timeline.frame(this.shown);
    if (frame) this.#frame = frame;
    else this.#jumpToEnd();
  }

  /** Whoever made a move has seen the game up to there, even if that was on another device. */
  #lastSeen() {
    const { steps } = this.timeline;
    const { id, seats, status } = this.table;
    const seen = Math.min(savedTable(id)?.seen ?? steps.length, steps.length);
    if (seats.every((seat) => seat.kind === "bot")) return seen;
    if (status === "over" && (!seen || steps.length - seen > MAX_REPLAY)) return steps.length;
    /** @param {Step<E>} step */
    const isOwn = (step) =>
      this.game.isChoice(step) && !step.late && (step.events[0].seat ?? -1) in this.tokens;
    return Math.max(seen, steps.findLastIndex(isOwn) + 1, steps.length - MAX_REPLAY);
  }

  run() {
    this.#isRunning = true;
    this.advance();
  }

  close() {
    this.#isRunning = false;
    clearTimeout(this.#timer);
    this.outbox.close();
    super.close();
    finishAnimations();
  }

  get frame() {
    return this.review?.frame ?? this.#frame;
  }

  /** The steps that led to `frame`. */
  get steps() {
    return this.timeline.steps.slice(0, this.review?.count ?? this.shown);
  }

  get token() {
    return this.table.seat === null ? undefined : this.tokens[this.table.seat];
  }

  get ownSeats() {
    return Object.keys(this.tokens).map(Number);
  }

  /** Whether everyone at this device has resigned. */
  get hasGivenUp() {
    const { ownSeats } = this;
    return ownSeats.length > 0 && ownSeats.every((seat) => this.table.resigned.includes(seat));
  }

  get botSeats() {
    return this.table.seats.flatMap(({ level }, seat) => (level ? seat : []));
  }

  get isShared() {
    return Object.keys(this.tokens).length > 1;
  }

  get isOnline() {
    return Boolean(savedTable(this.table.id)?.isOnline);
  }

  /** The seat whose secrets may be on the screen. */
  get viewer() {
    if (this.table.must_reclaim) return null;
    return !this.isShared || this.#uncovered === this.table.seat ? this.table.seat : null;
  }

  /** The seat that is seen to be acting. */
  get actor() {
    if (this.mode !== "behind") return this.frame.to_move;
    const last = this.steps.findLast((step) => step.events[0].seat !== undefined);
    return last?.events[0].seat ?? null;
  }

  get mode() {
    if (this.review) return "review";
    if (this.outbox.isBusy || this.draft.isChecking) return "sending";
    if (this.shown < this.timeline.steps.length) return this.isHeld ? "held" : "behind";
    return this.table.status === "over" ? "over" : this.question;
  }

  get #isOurs() {
    const { to_move, seats } = this.table;
    return to_move !== null && to_move in this.tokens && !seats[to_move].level;
  }

  /** Whether the next step waits for a tap. People at other devices have seen a roll already. */
  get isHeld() {
    const { steps } = this.timeline;
    const isLast = this.shown === steps.length - 1;
    return isLast && this.#isOurs && !this.isOnline && this.game.awaitsTap(steps[this.shown]);
  }

  /** The mode once all has been shown. @returns {"waiting" | "covered" | "choosing"} */
  get question() {
    const { to_move, seat, position, must_reclaim } = this.table;
    if (!this.#isOurs || to_move !== seat || must_reclaim) return "waiting";
    return this.viewer === null && this.game.isPrivate(position) ? "covered" : "choosing";
  }

  /** @param {number} seat */
  name(seat) {
    return seatName(this.table.seats, seat);
  }

  /** @param {TableUpdate<P, D, E>} table */
  receive(table) {
    const kept = this.timeline.update(table);
    if (table.version !== this.table.version) this.draft.reset();
    this.table = table;
    this.outbox.receive(table.version, this.timeline.steps);
    if (table.to_move !== this.#uncovered) this.#uncovered = null;
    if (kept < this.shown) {
      this.review = null;
      this.#jumpToEnd();
      this.say(t("page.table.taken_back"));
    } else if (this.shown === this.timeline.steps.length) this.#frame = table;
    this.advance();
  }

  /** Shows every step that is due, and sets a timer for the next. */
  advance() {
    clearTimeout(this.#timer);
    if (!this.#isRunning) return;
    if (this.hasGivenUp && !this.isOnline) this.#hurried = true; // only bots are left to watch
    while (this.mode === "behind") {
      const step = this.timeline.steps[this.shown];
      const rest = this.#hurried || this.game.isAside(step) ? 0 : this.#restUntil - Date.now();
      if (!this.#hurried && !this.timeline.frame(this.shown + 1)) return this.#fetchNext();
      if (rest > 0) {
        this.#timer = setTimeout(() => this.advance(), rest);
        return redraw();
      }
      this.#showNext();
    }
    this.#hurried = false;
    if (!this.review) this.#settle();
    redraw();
  }

  /** Skips the animations up to the present. */
  hurry() {
    this.#hurried = true;
    finishAnimations();
    this.advance();
  }

  /** Shows the step that waited for a tap. */
  release() {
    if (this.mode !== "held") return;
    finishAnimations();
    this.notice = null;
    this.#showNext();
    this.advance();
  }

  uncover() {
    if (isJustAfter(this.#sentAt)) return; // still the last player's finger
    this.#uncovered = this.table.seat;
    this.advance();
  }

  /** Only `draft` calls this. @param {string} move */
  async send(move) {
    noteDay(this.table.game);
    await this.post(this.#sending(move), move);
  }

  /** @param {string} move @returns {(retry: Retry) => Promise<unknown>} */
  #sending(move) {
    const [{ id, version }, { token, live }] = [this.table, this];
    return async (retry) => {
      if (token === live.token && (await live.tryMove({ version, move }))) return;
      if (!retry.signal?.aborted) await makeMove(id, token, { version, move }, retry);
    };
  }

  /** @param {object} fields of a move that is not legal */
  whyNot(fields, isAdded = false) {
    const { id, game } = this.table;
    const ask = (/** @type {string} */ move) => whyNotAtTable(id, this.token, move);
    return this.explain(writeMove(game, fields).then(ask), isAdded);
  }

  /** When several people share this device, the server works out whose choice was the last. */
  get canTakeBack() {
    const { request, status, can_take_back, take_backs, resigned } = this.table;
    if (request || take_backs === false || this.mode === "sending") return false;
    /** @param {number} seat */
    const isHere = (seat) => seat in this.tokens && !resigned.includes(seat);
    /** @param {Step<E>} step */
    const isOwn = (step) => this.game.isChoice(step) && isHere(step.events[0].seat ?? -1);
    return this.isShared ? status === "playing" && this.timeline.steps.some(isOwn) : can_take_back;
  }

  async takeBack() {
    if (!this.canTakeBack) return;
    const { id, version } = this.table;
    const tokens = Object.values(this.tokens);
    await this.post((retry) => makeRequest(id, tokens, { what: "takeback", version }, retry));
  }

  /** Looks at the game after `count` steps. @param {number} count */
  async lookAt(count) {
    const stop = this.timeline.stopFrom(count);
    const before = this.review?.count;
    this.#wantedReview = stop;
    if (stop < this.shown && !this.timeline.frame(stop)) {
      await this.timeline.fetch(stop, this.token).catch((error) => this.say(reason(error)));
    }
    if (this.#wantedReview !== stop) return;
    const frame = this.timeline.frame(stop);
    this.#wantedReview = this.notice = null;
    this.review = frame && stop < this.shown ? { count: stop, frame } : null;
    finishAnimations();
    this.advance();
    const last = this.timeline.stopBefore(Math.min(stop, this.shown));
    if (last === undefined) return;
    this.announceStep(this.timeline.steps[last]);
    if (last === before) this.animateStep(this.timeline.steps[last]);
  }

  /** One move back or forth, counted from a position still on its way. @param {number} direction */
  step(direction) {
    const from = this.#wantedReview ?? this.review?.count ?? this.shown;
    const to = direction > 0 ? from + 1 : this.timeline.stopBefore(from);
    if (to !== undefined && to <= this.shown) this.lookAt(to);
  }

  /** @param {(retry: Retry) => Promise<unknown>} deliver @param {string} [move] */
  post(deliver, move) {
    this.#restUntil = 0;
    this.#sentAt = performance.now();
    this.notice = null;
    finishAnimations();
    return this.#deliver(deliver, move);
  }

  /** @param {(retry: Retry) => Promise<unknown>} deliver @param {string} [move] */
  #deliver(deliver, move) {
    const index = this.timeline.steps.length;
    return this.outbox.send(deliver, { version: this.table.version, index, move });
  }

  #showNext() {
    const step = this.timeline.steps[this.shown++];
    this.#frame = this.timeline.frame(this.shown) ?? this.#frame;
    this.announceStep(step);
    if (this.#hurried) return;
    redraw();
    this.#restUntil = Math.max(this.#restUntil, Date.now() + paced(this.animateStep(step)));
  }

  #fetchNext() {
    redraw();
    this.timeline
      .fetch(this.shown + 1, this.token)
      .catch(() => this.#jumpToEnd())
      .then(() => this.advance());
  }

  #jumpToEnd() {
    finishAnimations();
    this.shown = this.timeline.steps.length;
    this.#frame = this.table;
  }

  /** The display has caught up: take the seat that is to move, and play what needs no thought. */
  #settle() {
    const { id, to_move, seats, winners } = this.table;
    const token = this.tokens[to_move ?? -1];
    updateTable(id, { seen: this.shown, seats, winners, isHeld: this.mode === "held" });
    if (token && token !== this.live.token) this.live.sitAs(token);
    if (this.mode === "choosing") this.playUnasked();
  }

  playUnasked() {
    const { legal_moves, position } = this.table;
    const isForced = legal_moves.length === 1 && !this.game.isPrivate(position);
    // A bot is finishing a late turn, and whoever is away must not seem to have moved.
    const isLate = (this.table.deadline ?? Number.POSITIVE_INFINITY) <= this.table.now;
    if (isForced && !isLate) this.#playForced(legal_moves[0]);
  }

  /** A game counts for whoever has moved in it, so the page never makes that first move. */
  get #hasSatDown() {
    const { played, seat } = this.table;
    return !counts(this.table) || played.includes(seat ?? -1);
  }

  /** A take-back goes to the last real choice, so it never stops at such a move.
   * @param {string} move */
  #playForced(move) {
    const words = this.game.playedForWords(this.draft.preview(move)[0]);
    if (words) {
      // The animations go on, and the move is shown in its turn like another player's.
      this.#deliver(this.#sending(move), move);
      this.say(words);
    } else if (settings.autoForced && this.#hasSatDown) {
      this.#timer = setTimeout(() => this.draft.confirm(move), paced(FORCED_PAUSE));
    }
  }
}
