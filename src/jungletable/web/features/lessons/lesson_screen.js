// One lesson in the rules. The last one leads to a first game.

import { awaitedLink } from "../../storage/awaited_link.js";
/** @import { Catalogue, Exercise, LessonCard } from "../../client/types.js" */
/** @import { ExerciseId } from "../../client/study.js" */
import { button, iconButton } from "../../ui/controls.js";
import { goUp, setAddress } from "../../ui/navigation.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { firstPlan } from "../setup/plans.js";
import { startTable } from "../setup/start_table.js";
import { ExerciseScreen } from "./exercise_screen.js";

export class LessonScreen extends ExerciseScreen {
  /** @param {Catalogue} catalogue @param {LessonCard[]} cards @param {ExerciseId} id
   * @param {Exercise} exercise */
  constructor(catalogue, cards, id, exercise) {
    super(id, exercise, `#/learn/${id.game}`);
    this.catalogue = catalogue;
    this.card = cards[id.number - 1];
    /** The base game's lessons and the modules' are two series, each counted from 1. */
    this.series = cards.filter(({ module }) => !module === !this.card.module);
  }

  opened() {
    setAddress(`${this.back}/${this.id.number}`); // in place of "next"
    super.opened();
  }

  counter() {
    return `${this.series.indexOf(this.card) + 1}/${this.series.length}`;
  }

  barButton() {
    const awaited = awaitedLink();
    return awaited ? iconButton("link", t("page.link.back"), () => goUp(awaited.address)) : nothing;
  }

  /** A game against easy bots, with the lesson's module if it has one. */
  #firstGame() {
    const plan = firstPlan(this.catalogue, this.game);
    const { module } = this.card;
    const options = module ? { ...plan.options, modules: module } : plan.options;
    startTable({ ...plan, options }).catch((error) => this.session.say(reason(error)));
  }

  onward() {
    const [isLast, { module }] = [this.card === this.series.at(-1), this.card];
    const play = () => this.#firstGame();
    const awaited = awaitedLink();
    if (isLast && !module && awaited?.game === this.game)
      return this.onwardButton(t("page.link.back"), awaited.address);
    if (isLast && !module)
      return button(t("page.study.first_game"), play, { primary: true, name: "onward" });
    return html`
      ${module ? button(t("page.study.play_module"), play, { name: "play" }) : nothing}
      ${this.onwardButton(t("page.study.next"), isLast ? this.back : `${this.back}/${this.id.number + 1}`)}`;
  }
}
