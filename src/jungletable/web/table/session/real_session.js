// A game at a real table. The host enters every move and every outcome of chance, and may correct
// an earlier one.

/** @import { GameEvent, Refusal, Step, TableUpdate } from "../../client/types.js" */
import { correctMove, fetchAlternatives, forgetWork, undoEntry } from "../../client/real_tables.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { LiveSession } from "./live_session.js";

/** @template [P=unknown] @template [D=unknown] @template {GameEvent} [E=GameEvent]
 * @extends {LiveSession<P, D, E>} */
export class RealSession extends LiveSession {
  /** While an earlier entry is asked for again, `table` shows that moment, and this has the present.
   * @type {{at: number, present: TableUpdate<P, D, E>} | undefined} */
  correction;
  /** The entries that are still to be sent, each found among those on offer by its first event.
   * @type {((event: E) => boolean)[]} */
  #queued = [];
  /** The game before a correction that is still under way. @type {P | undefined} */
  #uncorrected;
  /** What the last correction means for the pieces on the table, until something is entered. */
  changes = "";
  /** @type {(before: P, after: P) => string} */
  changeWords = () => "";
  /** Of the last move that was tried, until something is entered. @type {Refusal | undefined} */
  refusal;

  get token() {
    return this.live.token;
  }

  get viewer() {
    return null;
  }

  get isShared() {
    return true;
  }

  get mode() {
    return this.correction && !this.outbox.isBusy ? "choosing" : super.mode;
  }

  /** Its host may be anyone. @returns {number[]} */
  get ownSeats() {
    return [];
  }

  get isHeld() {
    return false;
  }

  /** @returns {"choosing" | "waiting"} */
  get question() {
    return this.table.legal_moves.length ? "choosing" : "waiting";
  }

  get canTakeBack() {
    return this.table.can_take_back && !this.correction && this.mode !== "sending";
  }

  async takeBack() {
    if (!this.canTakeBack) return;
    const { id, version } = this.table;
    [this.#queued, this.#uncorrected] = [[], undefined];
    await this.post((retry) => undoEntry(id, this.token, version, retry));
  }

  /** Whether a person entered it, and not a bot or the deal. @param {Step<E>} step */
  isEntry(step) {
    const isBots = this.game.isMove(step) && this.botSeats.includes(step.events[0].seat ?? -1);
    return !isBots && !this.game.isSecret(step);
  }

  /** Asks again for one step. @param {number} at its index */
  async startCorrection(at) {
    const { id, version } = this.table;
    const frame = await fetchAlternatives(id, this.token, at).catch((error) =>
      this.say(reason(error)),
    );
    if (!frame || this.correction || this.table.version !== version) return;
    this.correction = { at, present: this.table };
    this.table = { ...this.table, ...frame, legal_moves: Object.keys(frame.previews) };
    this.review = { count: at, frame };
    this.draft.reset();
    this.draft.propose(this.timeline.steps[at].move);
    redraw();
  }

  endCorrection() {
    if (!this.correction) return;
    this.table = this.correction.present;
    this.correction = undefined;
    this.review = null;
    this.draft.reset();
  }

  /** Drops every step from one on, and the entries that wait. @param {number} at */
  dropFrom(at) {
    const { id, version } = this.table;
    this.#uncorrected = undefined;
    return this.post((retry) => correctMove(id, this.token, { version, at }, retry));
  }

  /** @param {number} at the step that began the turn @param {number} seat @param {boolean} forgot */
  setForgotten(at, seat, forgot) {
    const { id, version } = this.table;
    this.#uncorrected ??= this.table.position;
    return this.post((retry) => forgetWork(id, this.token, { version, at, seat, forgot }, retry));
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    this.refusal = refusal;
  }

  /** Enters several things that one tap has said. @param {((event: E) => boolean)[]} entries */
  enterAll(entries) {
    if (this.mode !== "choosing") return;
    this.#queued = entries;
    this.advance();
  }

  /** @param {string} move */
  async send(move) {
    if (!this.correction) return super.send(move);
    const [{ id, version }, { at }] = [this.table, this.correction];
    this.#uncorrected ??= this.correction.present.position;
    await this.post((retry) => correctMove(id, this.token, { version, at, move }, retry));
  }

  /** @param {number} count */
  lookAt(count) {
    this.endCorrection();
    return super.lookAt(count);
  }

  /** @param {TableUpdate<P, D, E>} table */
  receive(table) {
    if (this.correction && table.version === this.table.version) {
      this.correction.present = table;
      return;
    }
    const isNew = table.version !== this.table.version;
    this.endCorrection();
    super.receive(table);
    if (isNew) this.#noteChanges(table);
    redraw();
  }

  /** @param {TableUpdate<P, D, E>} table */
  #noteChanges({ waiting, position }) {
    [this.changes, this.refusal] = ["", undefined];
    if (!this.#uncorrected) return;
    if (waiting) return this.clearNotice();
    const changes = this.changeWords(this.#uncorrected, position);
    this.changes = changes && t("page.real.put_right", { changes });
    this.#uncorrected = undefined;
    this.say(t("page.real.corrected"));
  }

  /** Whatever has no alternative is entered at once. */
  playUnasked() {
    const { legal_moves, previews } = this.table;
    const fits = this.#queued.shift();
    const [only, other] = fits
      ? legal_moves.filter((move) => fits(previews[move][0]))
      : legal_moves;
    if (only && !other) this.send(only);
    else this.#queued = [];
  }
}
