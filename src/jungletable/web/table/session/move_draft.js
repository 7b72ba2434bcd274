// The move being put together: what the player has selected, a hint's proposals, and the coach's
// warning. All of it is about one position, and is dropped by a new position or a take-back.

/** @import { Advice, CoachVerdict, GameEvent, Hint } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { GameSession, LegalMove, MoveSelection } from "../types.js" */
import { announce, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { adviceWords } from "../advice_words.js";

/**
 * @typedef {object} ShownAdvice
 * @property {Advice[]} [moves]
 * @property {string[]} [labels] one for each move
 * @property {string} [note]
 * @property {Markup} [actions]
 * @property {{move: string, selected?: string}} [warning] holds while the selection stays the same
 */

/** @template {GameEvent} [E=GameEvent] */
export class MoveDraft {
  /** Which of the advice's moves is set up. */
  picked = 0;
  /** Whether the coach is looking at a move that the player has confirmed. */
  isChecking = false;
  /** Asks the coach about a move, if the player wants that.
   * @type {(move: string) => Promise<CoachVerdict> | undefined} */
  coach = () => undefined;
  /** Brings a proposed move into sight. @type {(move: E) => void} */
  reveal = () => {};

  /** @type {MoveSelection | undefined} */
  #selection;
  /** @type {ShownAdvice | undefined} */
  #advice;
  /** Counts the positions, so that a late answer about an old one is ignored. */
  #position = 0;

  /** @param {Pick<GameSession<unknown, unknown, E>, "mode" | "name" | "table" | "say" | "send">} session
   * @param {(moves: LegalMove<E>[]) => MoveSelection} select */
  constructor(session, select) {
    this.session = session;
    this.select = select;
  }

  /** The session calls this whenever the position changes, by a move or by a take-back. */
  reset() {
    this.#selection = this.#advice = undefined;
    this.isChecking = false;
    this.#position++;
  }

  /** A move that has been sent stays selected until it comes back. */
  get selection() {
    const { mode, table } = this.session;
    if (mode === "choosing") {
      this.#selection ??= this.select(
        table.legal_moves.map((move) => ({ ...this.preview(move)[0], move })),
      );
    }
    return mode === "choosing" || mode === "sending" ? this.#selection : undefined;
  }

  /** The move that Confirm would play. */
  get move() {
    return this.selection?.move;
  }

  get advice() {
    if (this.session.mode !== "choosing") return undefined;
    const warning = this.#advice?.warning;
    if (warning && warning.selected !== this.move) this.#advice = undefined;
    return this.#advice;
  }

  /** What a legal move would cause. The first event holds the move's own fields.
   * @param {string | undefined} move */
  preview(move) {
    return this.session.table.previews[move ?? ""] ?? [];
  }

  /** Sets a legal move up, for the player to look at and confirm. @param {string} move */
  propose(move) {
    const [fields] = this.preview(move);
    if (!fields) return;
    this.selection?.take({ ...fields, move });
    this.reveal(fields);
  }

  /** Plays a move, unless the coach warns against it. */
  async confirm(move = this.move) {
    if (!move || this.session.mode !== "choosing") return;
    const asked = this.coach(move);
    if (!asked) return this.session.send(move);
    const [position, selected] = [this.#position, this.move];
    this.isChecking = true;
    redraw();
    // A coach who is busy must not stop the game.
    const verdict = await asked.catch(() => undefined);
    if (position !== this.#position) return;
    this.isChecking = false;
    if (!verdict?.warn) return this.session.send(move);
    const note = t("page.study.warning", { points: Math.round(100 * verdict.loss) });
    this.show({ note, warning: { move, selected } });
    announce(note);
  }

  /** Plays the move that the coach warned against. */
  overruleCoach() {
    const move = this.advice?.warning?.move;
    if (move) this.session.send(move);
  }

  /** @param {() => Promise<Hint>} ask */
  async hint(ask) {
    if (this.session.mode !== "choosing") return;
    const waiting = { note: t("page.study.thinking") };
    this.show(waiting);
    try {
      const { moves } = await ask();
      if (this.advice !== waiting) return;
      const labels = moves.map((_, index) => String(index + 1));
      this.show({ moves, labels });
    } catch (error) {
      this.#advice = undefined;
      this.session.say(reason(error));
    }
  }

  /** Replaces or closes the advice, and sets up its first move. @param {ShownAdvice} [advice] */
  show(advice) {
    this.#advice = advice;
    this.pick(0);
  }

  /** @param {number} index among the advice's moves */
  pick(index) {
    const advice = this.#advice?.moves?.[index];
    this.picked = index;
    if (advice) {
      this.propose(advice.move);
      announce(adviceWords(this.session, advice));
    }
    redraw();
  }
}
