// One lesson or puzzle, on the real board.

/** @import { Catalogue, Exercise, ExerciseCard } from "../../client/types.js" */
/** @import { ExerciseId } from "../../client/study.js" */
/** @import { Prompt } from "../../table/types.js" */
import { tryExercise, whyNotInExercise } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { factWords } from "../../table/advice_words.js";
import { stepWords } from "../../table/panels/move_log.js";
import { StudySession } from "../../table/session/study_session.js";
import { StudyView } from "../../table/study_view.js";
import { button, iconButton, iconLink } from "../../ui/controls.js";
import { announce } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { RulesPane } from "../rules/rules_pane.js";
import { usualPlan } from "../setup/setup_dialog.js";
import { startTable } from "../setup/start_table.js";
import { openIn } from "../study_common/links.js";
import { helpedIn, noteDone, noteHelped } from "./progress.js";

export class ExerciseScreen {
  #rules = new RulesPane();

  /**
   * @param {Catalogue} catalogue
   * @param {ExerciseId & {name: string, cards: ExerciseCard[]}} place
   * @param {Exercise} exercise
   */
  constructor(catalogue, place, exercise) {
    this.catalogue = catalogue;
    this.place = place;
    this.exercise = exercise;
    this.game = exercise.start.game;
    this.session = new StudySession(GAMES[this.game], exercise, {
      send: (move) => this.#attempt([...this.#moves, move]),
      why: (move) => whyNotInExercise(place, [...this.#moves, move]),
      lookAt: () => {},
    });
    this.session.suggests = false; // or it would give the answer away
    this.session.tags[exercise.seat ?? 0] = t("page.seat.you");
    this.view = new StudyView(this.session, this.#rules, {
      u: () => this.#attempt([]),
      h: () => this.#help(),
    });
  }

  close() {
    this.view.close();
  }

  opened() {
    this.#show(this.exercise);
  }

  get #moves() {
    return this.exercise.steps.map((step) => step.move);
  }

  get #isLesson() {
    return this.place.name === "learn";
  }

  /** The base game's lessons and the modules' are two series, each counted from 1. */
  get #series() {
    const { number, cards } = this.place;
    const card = cards[number - 1];
    const series = cards.filter(({ module }) => !module === !card.module);
    return { at: series.indexOf(card) + 1, length: series.length, module: card.module };
  }

  /** @param {string[]} moves */
  #attempt(moves) {
    return this.session.waitFor(tryExercise(this.place, moves), (found) => this.#show(found));
  }

  /** @param {Exercise} exercise */
  #show(exercise) {
    const { verdict, id, text, said } = exercise;
    this.exercise = exercise;
    if (verdict === "missed") noteHelped(this.game, id);
    const how = helpedIn(this.game).includes(id) && !this.#isLesson ? "helped" : "solved";
    if (verdict === "solved") noteDone(this.game, id, how);
    this.session.isLocked = verdict !== null;
    this.session.show(exercise);
    announce(sentences([verdict ? "" : text, said]));
  }

  /** Sets up the next move of the answer, for the learner to confirm. */
  async #help() {
    if (this.exercise.verdict === "solved") return;
    noteHelped(this.game, this.exercise.id);
    if (this.exercise.verdict) await this.#attempt([]);
    const [move] = this.exercise.answer;
    const [event] = this.session.draft.preview(move);
    if (!event) return; // the fresh start did not arrive
    this.session.draft.propose(move);
    this.session.say(t(`page.answer.${this.game}_${event.type}`, event), t("page.study.answer"));
  }

  /** A game against easy bots, with the lesson's module if it has one. */
  #firstGame() {
    const plan = usualPlan(this.catalogue, this.game);
    const seats = plan.seats.map((seat) => (seat.level ? { ...seat, level: "easy" } : seat));
    const { module } = this.#series;
    const options = module ? { ...plan.options, modules: module } : plan.options;
    startTable({ ...plan, seats, options }).catch((error) => this.session.say(reason(error)));
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    const { verdict, reasons, start, steps } = this.exercise;
    if (!verdict) return undefined;
    const { name, number } = this.place;
    const hint = reasons
      ? factWords(this.session, reasons)
      : sentences(steps.flatMap((step) => stepWords(this.session, step)));
    const again = () => this.#attempt([]);
    if (verdict === "missed") {
      const actions = html`
        ${button(t("page.study.show_me"), () => this.#help(), { name: "show" })}
        ${button(t("page.study.again"), again, { primary: true, icon: "undo", name: "again" })}`;
      return { title: t("page.study.missed"), hint, actions };
    }
    const { at, length, module } = this.#series;
    const isLast = at === length;
    const leadsToGame = isLast && this.#isLesson && !module;
    const go = () => {
      if (leadsToGame) this.#firstGame();
      else location.hash = `#/${name}/${this.game}${isLast ? "" : `/${number + 1}`}`;
    };
    const analyse = () => openIn("analysis", JSON.stringify(start));
    const label = leadsToGame ? t("page.study.first_game") : t("page.study.next");
    const actions = html`
      ${this.#isLesson ? nothing : button(t("page.study.analyse"), analyse, { icon: "graph" })}
      ${module ? button(t("page.study.play_module"), () => this.#firstGame(), { name: "play" }) : nothing}
      ${button(label, go, { primary: true, name: "onward" })}`;
    return { title: t("page.study.solved"), hint, actions };
  }

  draw() {
    const { name } = this.place;
    const { at, length } = this.#series;
    const { title, text, said, verdict } = this.exercise;
    const bar = html`
      ${iconLink("previous", t("page.study.to_list"), `#/${name}/${this.game}`)}
      <h1>${t(`${this.game}.name`)} <small>${at}/${length}</small></h1>
      ${iconButton("hint", t("page.study.show_me"), () => this.#help(), verdict === "solved")}
      ${this.#rules.button()}`;
    const strip = html`
      <section class="strip task ${verdict ?? ""}" aria-labelledby="task-title">
        <h2 id="task-title">${title}</h2>
        ${text ? html`<p>${text}</p>` : nothing}
        <p class="said">${said}</p>
      </section>`;
    return this.view.draw({ kind: "exercise", bar, strip, prompt: this.#prompt() });
  }

  drawn() {
    this.view.drawn(this.exercise.title);
  }
}
