// "Learn from your mistakes": a player's costly turns, as puzzles.

/** @import { Board, GameEvent, Judgement } from "../../client/types.js" */
/** @import { Prompt } from "../../table/types.js" */
/** @import { Side } from "./comparison.js" */
/** @import { Review, Turn } from "./review.js" */
import { fetchBoard, judgeOnBoard, whyNotOnBoard } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { notePractice, practiceOf } from "../../storage/practice.js";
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
import { lessonLink } from "./links.js";
import { nameSeats } from "./names.js";

const MAX_PUZZLES = 10;

/** @typedef {{steps: GameEvent[], isBest: boolean, isSame: boolean, judged?: Judgement}} Attempt */

/** @param {string[]} one @param {string[]} other */
const isSameLine = (one, other) => one.join("/") === other.join("/");

/** Only one's own games are counted. @param {Review} review @param {number} seat
 * @param {number} [solved] a turn's index */
function keepPractice(review, seat, solved) {
  const { table, ownSeats } = review;
  if (!table || String(ownSeats) !== String(seat)) return;
  const all = review.mistakes(seat).slice(0, MAX_PUZZLES);
  const done = [...(practiceOf(table)?.mended ?? []), solved];
  const mended = all.map(({ index }) => index).filter((index) => done.includes(index));
  notePractice(table, { all: all.length, mended });
}

export class PracticeScreen {
  #rules = new RulesPane();
  #number = 0;
  /** Set once a whole turn has been played. @type {Attempt | undefined} */
  #attempt;

  /** Opens at the first mistake that has not been put right. There is none if the seat made no mistake.
   * @param {Review} review a whole one @param {number} seat */
  static async open(review, seat) {
    const turns = review.mistakes(seat).slice(0, MAX_PUZZLES);
    const { mended = [] } = practiceOf(review.table ?? "") ?? {};
    const number = Math.max(
      0,
      turns.findIndex(({ index }) => !mended.includes(index)),
    );
    keepPractice(review, seat);
    if (!turns.length) return undefined;
    const start = await fetchBoard({ record: review.board.record, at: turns[number].index });
    return new PracticeScreen(review, turns, number, start, await review.address());
  }

  /** @param {Review} review @param {Turn[]} turns @param {number} number of the first to show
   * @param {Board} start of that one @param {string} back the review's address */
  constructor(review, turns, number, start, back) {
    this.review = review;
    this.back = back;
    this.turns = turns;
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
    if (this.#isSolved) keepPractice(this.review, this.#turn.seat, this.#turn.index);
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
    const known = isSame ? this.#turn : undefined;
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
    const asked = fetchBoard({ record: this.review.board.record, at: this.turns[number].index });
    this.session.waitFor(asked, (start) => {
      this.#number = number;
      this.start = start;
      this.#show(start);
    });
  }

  #words() {
    if (!this.#attempt)
      return t("page.review.task", { round: this.review.roundOf(this.#turn.index) });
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
    return comparison(this.view, this.#isSolved ? [own, other] : [own]);
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    if (!this.#attempt) return undefined;
    if (this.#isSolved) {
      const isLast = this.#number + 1 === this.turns.length;
      const label = isLast ? t("page.review.back") : t("page.study.next");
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
      <h1>${t("page.review.practice_short")} <small>${this.#number + 1}/${this.turns.length}</small></h1>
      ${iconButton("hint", t("page.study.show_me"), () => this.#showAnswer(), this.#isSolved)}
      ${this.#rules.button()}`;
    const lesson = verdict === "solved" ? lessonLink(this.review, this.#turn.kind) : nothing;
    const strip = html`<div class="strip difference ${verdict}"><p class="said" tabindex="0">${this.#words()}</p>${lesson}</div>`;
    const kind = `practice ${verdict && "comparing"}`;
    return this.view.draw({ kind, bar, strip, over: this.#pictures(), prompt: this.#prompt() });
  }

  drawn() {
    this.view.drawn(t("page.review.practice"));
  }
}
