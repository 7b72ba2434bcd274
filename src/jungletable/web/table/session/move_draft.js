// The move being put together: what the player has selected, a hint's proposals, and the coach's
// warning. All of it is about one position, and is dropped by a new position or a take-back. Only a
// plan that the player has begun to follow lasts, so that the rest of its turn is set up too.

/** @import { Advice, CoachVerdict, GameEvent, Hint, Reply } from "../../client/types.js" */
/** @import { GameSession, LegalMove, MoveSelection } from "../types.js" */
import { announce, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { adviceWords, replyWords, warningWords } from "../advice_words.js";

/**
 * @typedef {object} ShownAdvice
 * @property {Advice[]} [moves]
 * @property {string[]} [labels] one for each move
 * @property {string} [note]
 * @property {{move: string, selected?: string}} [warning] holds while the selection stays the same
 * @property {number} [done] how many moves of the plan have been played
 * @property {Reply} [reply] to the plan that is picked
 */

/** @typedef {{advice: Advice, label: string, start: number}} Plan `start` counts the steps before it */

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
  /** The plan whose moves the player has confirmed so far. @type {Plan | undefined} */
  plan;
  /** So that a plan can outlast a reload. @type {(plan: Plan | undefined) => void} */
  savePlan = () => {};

  /** The plans last shown here, the picked one first. Closing the advice keeps them. @type {Plan[]} */
  #offered = [];
  /** @type {MoveSelection | undefined} */
  #selection;
  /** @type {ShownAdvice | undefined} */
  #advice;
  /** Counts the positions, so that a late answer about an old one is ignored. */
  #position = 0;

  /** @param {Pick<GameSession<unknown, unknown, E>, "mode" | "name" | "table" | "steps" | "say" | "send">} session
   * @param {(moves: LegalMove<E>[]) => MoveSelection} select */
  constructor(session, select) {
    this.session = session;
    this.select = select;
  }

  /** The session calls this whenever the position changes, by a move or by a take-back. */
  reset() {
    this.#selection = this.#advice = undefined;
    this.#offered = [];
    this.isChecking = false;
    this.#position++;
  }

  /** A move that has been sent stays selected until it comes back. */
  get selection() {
    const { mode, table } = this.session;
    if (mode === "choosing" && !this.#selection) {
      this.#selection = this.select(
        table.legal_moves.map((move) => ({ ...this.preview(move)[0], move })),
      );
      this.#resumePlan(this.#selection);
    }
    return mode === "choosing" || mode === "sending" ? this.#selection : undefined;
  }

  /** @param {MoveSelection} selection */
  #resumePlan(selection) {
    if (!this.plan) return;
    const { advice, label, start } = this.plan;
    const played = this.session.steps.slice(start);
    const move = advice.line[played.length];
    const [fields] = this.preview(move);
    if (!fields || !played.length || played.some((step, at) => step.move !== advice.line[at]))
      return;
    selection.take({ ...fields, move });
    this.#advice = { moves: [advice], labels: [label], done: played.length };
    this.#offered = [this.plan];
    this.picked = 0;
  }

  /** The plan that goes on with this move. @param {string | undefined} move */
  #planWith(move) {
    const { length } = this.session.steps;
    return this.#offered.find(({ advice, start }) => advice.line[length - start] === move);
  }

  /** The later moves of the plan whose next move is selected. */
  get rest() {
    const plan = this.#planWith(this.move);
    return /** @type {E[]} */ (
      plan?.advice.steps.slice(this.session.steps.length - plan.start + 1) ?? []
    );
  }

  /** The move that Confirm would play. */
  get move() {
    return this.selection?.move;
  }

  get advice() {
    if (this.session.mode !== "choosing") return undefined;
    const [selected, warning] = [this.move, this.#advice?.warning];
    if (warning && warning.selected !== selected) this.#advice = undefined;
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
    const plan = this.#planWith(move);
    if (plan !== this.plan) this.savePlan(plan);
    this.plan = plan;
    const asked = !plan && this.coach(move);
    if (!asked) return this.session.send(move);
    const [position, selected] = [this.#position, this.move];
    this.isChecking = true;
    redraw();
    // A coach who is busy must not stop the game.
    const verdict = await asked.catch(() => undefined);
    if (position !== this.#position) return;
    this.isChecking = false;
    if (!verdict?.warn) return this.session.send(move);
    const note = warningWords(this.session, verdict);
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
    const [begun] = this.#offered;
    const done = begun ? this.session.steps.length - begun.start : 0;
    // A new search could end the turn in another way than was promised.
    if (done) return this.show({ moves: [begun.advice], labels: [begun.label], done });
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

  /** Shows or hides the likeliest reply to the picked plan.
   * @param {(line: string[]) => Promise<Reply | null>} ask */
  async toggleReply(ask) {
    const { moves, labels, done, note } = this.advice ?? {};
    if (!moves) return;
    const waiting = { moves, labels, done, note: note ? "" : t("page.study.thinking") };
    this.#advice = waiting;
    redraw();
    if (note) return;
    const found = await ask(moves[this.picked].line.slice(done)).then(
      (reply) => ({ reply: reply ?? undefined, note: replyWords(this.session, reply) }),
      (error) => ({ note: reason(error) }),
    );
    if (this.#advice !== waiting) return;
    this.#advice = { ...waiting, ...found };
    if ("reply" in found && found.reply) this.reveal(/** @type {E} */ (found.reply.steps[0]));
    announce(found.note);
    redraw();
  }

  /** Replaces or closes the advice, and sets up its first move. @param {ShownAdvice} [advice] */
  show(advice) {
    this.#advice = advice;
    this.pick(0);
  }

  /** @param {number} index among the advice's moves */
  pick(index) {
    const { moves, labels = [], done = 0 } = this.#advice ?? {};
    this.picked = index;
    if (moves) {
      const start = this.session.steps.length - done;
      const plans = moves.map((advice, at) => ({ advice, label: labels[at], start }));
      this.#advice = { moves, labels, done };
      this.#offered = [plans[index], ...plans];
      this.propose(moves[index].line[done]);
      announce(adviceWords(this.session, moves[index]));
    }
    redraw();
  }
}
