// One exercise on the real board. Lessons and puzzles add how it is kept, and what comes after it.

/** @import { Exercise, MoveFact } from "../../client/types.js" */
/** @import { ExerciseId } from "../../client/study.js" */
/** @import { Prompt } from "../../table/types.js" */
/** @import { Markup } from "../../ui/types.js" */
import { tryExercise, whyNotInExercise } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { factWords } from "../../table/advice_words.js";
import { stepWords } from "../../table/panels/move_log.js";
import { StudySession } from "../../table/session/study_session.js";
import { StudyView } from "../../table/study_view.js";
import { backLink, button, iconButton } from "../../ui/controls.js";
import { goUp } from "../../ui/navigation.js";
import { announce } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { RulesPane } from "../rules/rules_pane.js";
import { openIn } from "../study_common/links.js";
import { noteDone } from "./progress.js";

export class ExerciseScreen {
  #rules = new RulesPane();
  /** The moves that solved it, while the tempting ones are shown instead. @type {string[] | undefined} */
  #solution;

  /** @param {ExerciseId} id @param {Exercise} exercise @param {string} back the address of its list */
  constructor(id, exercise, back) {
    this.id = id;
    this.exercise = exercise;
    this.back = back;
    this.game = id.game;
    this.session = new StudySession(GAMES[this.game], exercise, {
      send: (move) => this.attempt([...this.#moves, move]),
      why: (move) => whyNotInExercise(id, [...this.#moves, move]),
      lookAt: () => {},
    });
    this.session.suggests = false; // or it would give the answer away
    this.session.tags[exercise.seat ?? 0] = t("page.seat.you");
    this.view = new StudyView(this.session, this.#rules, {
      u: () => this.attempt([]),
      h: () => this.#help(),
    });
  }

  // What a lesson or a puzzle fills in.

  /** A try has missed, or the answer has been shown. */
  noteFailed() {}

  noteSolved() {
    noteDone(this.game, this.exercise.id, "solved");
  }

  title() {
    return this.exercise.title;
  }

  /** Stands beside the game's name. */
  counter() {
    return "";
  }

  /** Stands in the bar. @returns {Markup} */
  barButton() {
    return nothing;
  }

  /** The buttons once it is solved. @returns {Markup} */
  onward() {
    return nothing;
  }

  /** Back does not walk through the exercises that are done.
   * @param {string} label @param {string} address */
  onwardButton(label, address) {
    return button(label, () => goUp(address), { primary: true, name: "onward" });
  }

  close() {
    this.view.close();
  }

  opened() {
    this.#show(this.exercise);
  }

  get #isSolved() {
    return this.exercise.verdict === "solved" || Boolean(this.#solution);
  }

  get #moves() {
    return this.exercise.steps.map((step) => step.move);
  }

  /** @param {string[]} moves @param {string[]} [solution] makes it a demonstration, and not a try */
  attempt(moves, solution) {
    return this.session.waitFor(tryExercise(this.id, moves), (found) => {
      this.#solution = solution;
      this.#show(found);
    });
  }

  /** @param {Exercise} exercise */
  #show(exercise) {
    const { verdict, text, said } = exercise;
    this.exercise = exercise;
    if (verdict === "missed" && !this.#solution) this.noteFailed();
    if (verdict === "solved") this.noteSolved();
    this.session.isLocked = verdict !== null;
    this.session.show(exercise);
    announce(sentences([verdict ? "" : text, said, this.#whyWorse()]));
  }

  /** Sets up the next move of the answer, for the learner to confirm. */
  async #help() {
    if (this.#isSolved) return;
    this.noteFailed();
    if (!this.exercise.answer.length || this.exercise.verdict) await this.attempt([]);
    const [move] = this.exercise.answer;
    const [event] = this.session.draft.preview(move);
    if (!event) return; // the fresh start did not arrive
    this.session.draft.propose(move);
    const kind = "hut" in event && !event.hut ? "no_build" : event.type;
    this.session.say(t(`page.answer.${this.game}_${kind}`, { ...event }), t("page.study.answer"));
  }

  /** What sets a wrong turn apart from the answer. */
  #whyWorse() {
    const { gives, misses, verdict, reasons } = this.exercise;
    // Only a puzzle has reasons. Its wrong turn's own merits would read as praise.
    if (verdict === "missed" && reasons && !gives && !misses) return t("page.study.later_gain");
    /** @param {MoveFact} fact */
    const words = (fact) => ({
      fact: t(fact.code, { ...fact, name: this.session.name(fact.seat ?? 0) }),
    });
    return sentences([
      gives ? t("page.exercise.gives", words(gives)) : "",
      misses ? t("page.exercise.misses", words(misses)) : "",
    ]);
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    const { verdict, reasons, steps, tempting } = this.exercise;
    if (!verdict) return undefined;
    const done = reasons
      ? factWords(this.session, reasons)
      : sentences(steps.flatMap((step) => stepWords(this.session, step)));
    const [hint, solution] = [this.#whyWorse() || done, this.#solution];
    if (solution) {
      const back = button(t("page.exercise.answer"), () => this.attempt(solution), {
        name: "answer",
      });
      return { title: t("page.exercise.tempting"), hint, actions: html`${back}${this.onward()}` };
    }
    if (verdict === "solved") {
      const show = () => this.attempt(tempting ?? [], this.#moves);
      const other = button(t("page.exercise.tempting"), show, { name: "tempting" });
      const actions = html`${tempting ? other : nothing}${this.onward()}`;
      return { title: t("page.study.solved"), hint, actions };
    }
    const again = () => this.attempt([]);
    const actions = html`
      ${button(t("page.study.show_me"), () => this.#help(), { name: "show" })}
      ${button(t("page.study.again"), again, { primary: true, icon: "undo", name: "again" })}`;
    return { title: t("page.study.missed"), hint, actions };
  }

  draw() {
    const { text, said, verdict } = this.exercise;
    const analyse = () => openIn("analysis", JSON.stringify(this.exercise.start));
    const bar = html`
      ${backLink(this.back)}
      <h1>${t(`${this.game}.name`)} <small>${this.counter()}</small></h1>
      ${this.barButton()}
      ${
        this.#isSolved
          ? iconButton("graph", t("page.study.analyse"), analyse)
          : iconButton("hint", t("page.study.show_me"), () => this.#help())
      }
      ${this.#rules.button()}`;
    const strip = html`
      <section class="strip task ${verdict ?? ""}" aria-labelledby="task-title">
        <h2 id="task-title">${this.title()}</h2>
        ${text ? html`<p>${text}</p>` : nothing}
        <p class="said">${said}</p>
      </section>`;
    return this.view.draw({ kind: "exercise", bar, strip, prompt: this.#prompt() });
  }

  drawn() {
    this.view.drawn(this.title());
  }
}
