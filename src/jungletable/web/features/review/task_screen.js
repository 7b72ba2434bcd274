// Turns to find the best play for, one after another, judged by the search.

/** @import { Board, GameEvent, Judgement } from "../../client/types.js" */
/** @import { Prompt } from "../../table/types.js" */
/** @import { Side } from "./comparison.js" */
/** @import { Turn } from "./review.js" */
/** @import { Markup } from "../../ui/types.js" */
import { fetchBoard, judgeOnBoard, whyNotOnBoard } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { costWords, differenceWords } from "../../table/advice_words.js";
import { StudySession } from "../../table/session/study_session.js";
import { StudyView } from "../../table/study_view.js";
import { backLink, button, iconButton } from "../../ui/controls.js";
import { goUp } from "../../ui/navigation.js";
import { announce } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { RulesPane } from "../rules/rules_pane.js";
import { comparison } from "./comparison.js";
import { nameSeats } from "./names.js";

/** @typedef {{steps: GameEvent[], isBest: boolean, isSame: boolean, judged?: Judgement}} Attempt */

/** @param {string[]} one @param {string[]} other */
const isSameLine = (one, other) => one.join("/") === other.join("/");

/** The functions are given a turn's number.
 * @typedef {object} Tasks
 * @property {string} record
 * @property {(Pick<Turn, "index" | "advice"> & Partial<Turn>)[]} turns with the best plan, and any that was played
 * @property {string} back an address
 * @property {string} title
 * @property {string} [heading] a longer title
 * @property {string} done the last button's label
 * @property {(number: number) => string} words
 * @property {(number: number) => void} [solved]
 * @property {(number: number) => Markup} [lesson]
 */

export class TaskScreen {
  #rules = new RulesPane();
  #number = 0;
  /** Set once a whole turn has been played. @type {Attempt | undefined} */
  #attempt;

  /** @param {Tasks} tasks @param {number} number of the first to show @param {Board} start of that one */
  constructor(tasks, number, start) {
    this.tasks = tasks;
    this.back = tasks.back;
    this.turns = tasks.turns;
    this.#number = number;
    this.start = this.board = start;
    this.session = new StudySession(GAMES[start.game], start, {
      send: (move) => this.#play(move),
      why: (move) => whyNotOnBoard({ record: this.board.record, at: this.board.at, move }),
      lookAt: () => {},
    });
    this.session.suggests = false; // or it would give the answer away
    nameSeats(this.session, start);
    this.view = new StudyView(this.session, this.#rules, {
      u: () => this.#show(this.start),
      h: () => this.#showAnswer(),
    });
  }

  opened() {
    this.#show(this.start);
  }

  close() {
    this.view.close();
  }

  get #turn() {
    return this.turns[this.#number];
  }

  get #isSolved() {
    return Boolean(this.#attempt && !this.#attempt.judged?.verdict);
  }

  /** @param {Board} board @param {Attempt} [attempt] */
  #show(board, attempt) {
    this.board = board;
    this.#attempt = attempt;
    if (this.#isSolved) this.tasks.solved?.(this.#number);
    this.session.isLocked = Boolean(attempt);
    this.session.show({ ...board, steps: board.steps.slice(0, board.at) });
    announce(this.#words());
  }

  /** @param {string} move */
  #play(move) {
    this.session.waitFor(this.#after(move), ({ board, attempt }) => this.#show(board, attempt));
  }

  /** Returns the next position, or the first one again with the verdict on the whole turn.
   * @param {string} move @returns {Promise<{board: Board, attempt?: Attempt}>} */
  async #after(move) {
    const { start } = this;
    const { record, at } = this.board;
    const board = await fetchBoard({ record, at, move });
    const isOwnTurn = board.to_move === start.to_move && board.whole.turn === start.whole.turn;
    if (isOwnTurn && board.at === at + 1) return { board };
    const steps = board.steps.slice(start.at, at + 1);
    const line = steps.map((step) => step.move);
    const [isBest, isSame] = this.#turn.advice.map((plan) => isSameLine(plan.line, line));
    const known = isSame ? /** @type {Turn} */ (this.#turn) : undefined;
    const judged =
      isBest || isSame ? known : await judgeOnBoard({ record: start.record, at: start.at }, line);
    return {
      board: start,
      attempt: { steps: steps.map((step) => step.events[0]), isBest, isSame, judged },
    };
  }

  /** Sets the best turn up, for the learner to confirm. */
  #showAnswer() {
    if (this.#isSolved || this.session.mode === "sending") return;
    this.#show(this.start);
    this.session.draft.show({ moves: this.#turn.advice.slice(0, 1), labels: ["★"] });
  }

  #next() {
    const number = this.#number + 1;
    if (number === this.turns.length) return goUp(this.back);
    const asked = fetchBoard({ record: this.tasks.record, at: this.turns[number].index });
    this.session.waitFor(asked, (start) => {
      this.#number = number;
      this.start = start;
      this.#show(start);
    });
  }

  #words() {
    if (!this.#attempt) return this.tasks.words(this.#number);
    const { isBest, isSame, judged } = this.#attempt;
    if (!judged?.verdict) return isBest ? t("page.review.is_best") : t("page.review.as_good");
    const same = isSame ? t("page.review.same") : "";
    return sentences([same, differenceWords(this.session, judged), costWords(judged)]);
  }

  /** The learner's turn; once it is good, beside the one from the game or the best one. */
  #pictures() {
    if (!this.#attempt) return undefined;
    const [[best, played], { isBest }] = [this.#turn.advice, this.#attempt];
    const kind = this.#isSolved ? "better" : "worse";
    /** @type {Side} */
    const own = { label: t("page.review.yours"), kind, plan: isBest ? best : this.#attempt };
    /** @type {Side} */
    const other = isBest
      ? { label: t("page.review.played"), kind: "worse", plan: played }
      : { label: t("page.review.best"), kind: "better", plan: best };
    return comparison(this.view, this.#isSolved && other.plan ? [own, other] : [own]);
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    if (!this.#attempt) return undefined;
    if (this.#isSolved) {
      const isLast = this.#number + 1 === this.turns.length;
      const label = isLast ? this.tasks.done : t("page.study.next");
      const actions = button(label, () => this.#next(), { primary: true, name: "onward" });
      return { title: t("page.study.solved"), actions };
    }
    const again = () => this.#show(this.start);
    const actions = html`
      ${button(t("page.study.show_me"), () => this.#showAnswer(), { name: "show" })}
      ${button(t("page.study.again"), again, { primary: true, icon: "undo", name: "again" })}`;
    return { title: t("page.study.missed"), actions };
  }

  draw() {
    const verdict = !this.#attempt ? "" : this.#isSolved ? "solved" : "missed";
    const bar = html`
      ${backLink(this.back)}
      <h1>${this.tasks.title} <small>${this.tasks.solved ? `${this.#number + 1}/${this.turns.length}` : ""}</small></h1>
      ${iconButton("hint", t("page.study.show_me"), () => this.#showAnswer(), this.#isSolved)}
      ${this.#rules.button()}`;
    const lesson = verdict === "solved" ? this.tasks.lesson?.(this.#number) : nothing;
    const strip = html`<div class="strip difference ${verdict}"><p class="said" tabindex="0">${this.#words()}</p>${lesson}</div>`;
    const kind = `practice ${verdict && "comparing"}`;
    return this.view.draw({ kind, bar, strip, over: this.#pictures(), prompt: this.#prompt() });
  }

  drawn() {
    this.view.drawn(this.tasks.heading ?? this.tasks.title);
  }
}
