// The analysis board: any line for every seat, with hints, and a review if one is asked for.

/** @import { Advice, Board, Catalogue } from "../../client/types.js" */
/** @import { Prompt } from "../../table/types.js" */
import { fetchBoard, hintOnBoard, replyOnBoard, whyNotOnBoard } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { AdvicePanel } from "../../table/panels/advice_panel.js";
import { moveList, scrollMoveLog, stepper } from "../../table/panels/move_log.js";
import { resultTitle } from "../../table/panels/prompt_panel.js";
import { StudySession } from "../../table/session/study_session.js";
import { StudyView } from "../../table/study_view.js";
import { backLink, iconButton, segments, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { mistakeView } from "../review/mistake_view.js";
import { nameSeats } from "../review/names.js";
import { Review } from "../review/review.js";
import { reviewPanel } from "../review/review_panel.js";
import { RulesPane } from "../rules/rules_pane.js";
import { startTable } from "../setup/start_table.js";
import { aboutRecord, guessedNote } from "./about_record.js";
import { Lines } from "./lines.js";
import { openBoardMenu, planFrom } from "./menu.js";

export class AnalysisScreen {
  #rules = new RulesPane();
  #lines;
  #tab = "moves";
  /** On a small screen, where the panel takes the prompt's place. */
  #isPanelOpen = false;
  /** The line that `review` is about. */
  #reviewed = 0;
  /** Whether the board was asked for from the review, so that a costly turn is compared there. */
  #isComparing = false;

  /** @param {Catalogue} catalogue @param {Board} board @param {Review} [review] */
  constructor(catalogue, board, review) {
    this.catalogue = catalogue;
    this.board = board;
    this.review = review;
    this.#lines = new Lines(board);
    const here = () => ({ record: this.board.record, at: this.board.at });
    this.session = new StudySession(GAMES[board.game], board, {
      send: (move) => this.#go(this.board.at, move),
      why: (move) => whyNotOnBoard({ ...here(), move }),
      lookAt: (count) => this.#go(count),
    });
    const { session } = this;
    nameSeats(session, board);
    session.isShared = true;
    this.view = new StudyView(session, this.#rules, {
      "[": () => session.step(-1),
      "]": () => session.step(1),
      u: () => session.step(-1),
      h: () => this.advice.hint(),
      Home: () => session.lookAt(0),
      End: () => session.lookAt(session.shown),
    });
    /** @type {AdvicePanel} */
    this.advice = new AdvicePanel(
      session,
      this.view.play,
      () => hintOnBoard(here()),
      (line) => replyOnBoard(here(), line),
    );
  }

  opened() {
    const { review } = this;
    const { left } = this.#lines;
    if (left) {
      // The review goes on behind the line that the player was trying.
      this.session.show(this.board, this.board.at);
      this.#go(left.at, undefined, left.line);
      review?.start();
      return;
    }
    this.#show(this.board);
    if (review) this.#startReview(review);
  }

  close() {
    this.review?.stop();
    this.view.close();
  }

  /** @param {number | undefined} at @param {string} [move] */
  #go(at, move, line = this.#lines.shown) {
    const asked = fetchBoard({ record: this.#lines.records[line], at, move });
    this.session.waitFor(asked, (board) => {
      this.#lines.reach(board.record, line, Boolean(this.review) && line === this.#reviewed);
      this.#isComparing = !move && this.#tab === "review";
      this.#show(board);
    });
  }

  /** @param {Board} board */
  #show(board) {
    this.board = board;
    this.session.show(board, board.at);
    requestAnimationFrame(scrollMoveLog);
    const compared = this.#comparison();
    if (compared) {
      this.#isPanelOpen = false;
      announce(compared.words);
    }
    this.#lines.keep(board);
  }

  get #reviewedAt() {
    return this.#lines.shown === this.#reviewed ? this.board.at : undefined;
  }

  /** @param {Review} review */
  #startReview(review) {
    this.review?.stop();
    this.review = review;
    this.#reviewed = this.#lines.shown;
    this.#tab = "review";
    this.#isPanelOpen = true;
    this.#run(review);
  }

  /** Opens the costliest turn at the end, unless the player has begun to look around.
   * @param {Review} review @param {number} [depth] */
  async #run(review, depth) {
    const { board } = this;
    await review.start(depth);
    const [costliest] = review.mistakes();
    const isUntouched = review === this.review && board === this.board && this.#tab === "review";
    if (!depth && review.isWhole && costliest && isUntouched) this.#look(costliest.index);
  }

  /** @param {number} count of moves, in the line under review */
  #look(count) {
    this.#go(count, undefined, this.#reviewed);
  }

  /** The costly turn that starts here, beside the better one. */
  #comparison() {
    const { review, session, board } = this;
    const turn = review
      ?.mistakes(board.to_move ?? -1)
      .find(({ index }) => index === this.#reviewedAt);
    const isShown = review && turn && this.#isComparing;
    session.isLocked = Boolean(isShown);
    if (!isShown) return undefined;
    /** @param {Advice} plan */
    const setUp = (plan) => {
      this.#isComparing = session.isLocked = this.#isPanelOpen = false;
      session.draft.show({ moves: [plan], labels: [plan === turn.advice[0] ? "★" : "✗"] });
    };
    return mistakeView(review, turn, this.view, {
      look: (index) => this.#look(index),
      setUp,
      summary: () => this.#togglePanel(),
      retry: () => startTable(planFrom(board)).catch((error) => session.say(reason(error))),
    });
  }

  #togglePanel() {
    this.#isPanelOpen = !this.#isPanelOpen;
    redraw();
  }

  /** @param {string} tab */
  #openTab(tab) {
    this.#tab = tab;
    this.#isComparing &&= tab === "review";
    if (tab === "review" && !this.review) this.#reviewThisLine();
    redraw();
    scrollMoveLog();
  }

  #reviewThisLine() {
    this.#startReview(new Review(this.board));
    redraw();
  }

  /** The lines tried, and what the last draws and rolls could have been. */
  #forks() {
    const { chances, steps } = this.board;
    const lines = this.#lines.records.map((_, number) => [
      String(number),
      number ? t("page.study.line", { number }) : t("page.study.main_line"),
    ]);
    const switchTo = (/** @type {string} */ line) => this.#go(undefined, undefined, Number(line));
    const lucks = chances.map(({ index, outcomes }) => {
      const named = Object.entries(outcomes).map(([move, event]) => [
        move,
        this.session.game.chanceWords(event),
      ]);
      return select(t("page.study.other_luck"), named, steps[index].move, (move) =>
        this.#go(index, move),
      );
    });
    return html`<div class="forks">
      ${lines.length > 1 ? select(t("page.study.lines"), lines, String(this.#lines.shown), switchTo) : nothing}
      ${lucks}
    </div>`;
  }

  #side() {
    const { session, review } = this;
    /** @type {[string, string][]} */
    const tabs = [
      ["moves", t("page.log.title")],
      ["review", t("page.study.review")],
    ];
    const acts = {
      look: (/** @type {number} */ count) => this.#look(count),
      start: (/** @type {number | undefined} */ depth) => review && this.#run(review, depth),
    };
    return html`
      <section class="move-log" aria-label=${t("page.study.analysis")}>
        ${aboutRecord(this.board)}
        ${segments(t("page.study.analysis"), tabs, this.#tab, (tab) => this.#openTab(tab))}
        ${
          this.#tab === "review" && review
            ? reviewPanel(review, session, this.#reviewedAt, acts)
            : html`${moveList(session)}${this.#forks()}`
        }
        ${stepper(session)}
      </section>`;
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    const { session } = this;
    return session.table.winners
      ? { title: resultTitle(session), hint: t("page.prompt.over") }
      : undefined;
  }

  draw() {
    const { session, advice } = this;
    const compared = this.#comparison();
    const menu = () =>
      openBoardMenu(this.catalogue, this.board, {
        review: () => this.#reviewThisLine(),
        rules: () => this.#rules.toggle(),
      });
    const isFirst = session.timeline.stopBefore(this.board.at) === undefined;
    const bar = html`
      ${backLink("#/learn")}<h1>${t("page.study.analysis_short")}</h1>
      ${iconButton("undo", t("page.log.previous"), () => session.step(-1), isFirst)}
      ${advice.button()}
      <button type="button" class="icon-button" data-action="log" aria-pressed=${this.#isPanelOpen}
        aria-label=${t("page.study.panel")} @click=${() => this.#togglePanel()}>${icon("graph")}</button>
      ${iconButton("menu", t("page.menu.title"), menu)}`;
    const isReviewing = this.#tab === "review";
    return this.view.draw({
      kind: `analysis ${this.#isPanelOpen ? "log-open" : ""} ${isReviewing ? "reviewing" : ""} ${compared ? "comparing" : ""}`,
      bar,
      prompt: compared?.prompt ?? this.#prompt(),
      strip: compared?.strip ?? (session.draft.advice ? advice.strip() : guessedNote(this.board)),
      over: compared?.over,
      pins: advice.pins(),
      side: this.#side(),
    });
  }

  drawn() {
    this.view.drawn(this.board.title || t("page.study.analysis"));
  }
}
