// One puzzle: keeps its result, and leads on to the next of its series.

/** @import { Catalogue, Exercise, PuzzleCard } from "../../client/types.js" */
/** @import { ExerciseId } from "../../client/study.js" */
import { noteDailyDone, puzzleLevel } from "../../storage/puzzle_history.js";
import { iconButton } from "../../ui/controls.js";
import { setAddress } from "../../ui/navigation.js";
import { signed, t } from "../../ui/text/messages.js";
import { ExerciseScreen } from "../lessons/exercise_screen.js";
import { helpedIn, noteDone, noteHelped } from "../lessons/progress.js";
import { sendTask } from "../links/tasks.js";
import { noteResult } from "./schedule.js";

export class PuzzleScreen extends ExerciseScreen {
  #hasResult = false;

  /**
   * @param {Catalogue} catalogue
   * @param {ExerciseId} id
   * @param {Exercise} exercise
   * @param {{card: PuzzleCard, series: string, isDaily: boolean}} place `series` is where Next leads
   */
  constructor(catalogue, id, exercise, { card, series, isDaily }) {
    super(id, exercise, `#/puzzles/${id.game}`);
    this.send = () => sendTask(catalogue, id.game, "puzzle", card.id, exercise);
    this.card = card;
    this.series = series;
    this.isDaily = isDaily;
    this.levelBefore = this.level = puzzleLevel(this.game);
  }

  opened() {
    // So that a reload or a shared link gives this puzzle, and not the next one.
    const series = this.series === "next" ? "" : `/${this.series}`;
    setAddress(`#/puzzles/${this.game}/${this.card.id}${series}`);
    super.opened();
  }

  /** Only the first result of a visit counts. @param {boolean} isSolved */
  #noteResult(isSolved) {
    if (!this.#hasResult) noteResult(this.game, this.card, isSolved);
    this.#hasResult = true;
    this.level = puzzleLevel(this.game);
  }

  noteFailed() {
    this.#noteResult(false);
    noteHelped(this.game, this.card.id);
  }

  noteSolved() {
    const { id } = this.card;
    this.#noteResult(true);
    noteDone(this.game, id, helpedIn(this.game).includes(id) ? "helped" : "solved");
    if (this.isDaily) noteDailyDone(this.game);
  }

  title() {
    const title = this.isDaily ? t("page.puzzles.daily") : this.exercise.title;
    // The theme would give the answer away.
    if (!this.exercise.verdict) return title;
    return `${title} · ${t(`${this.game}.mistake.${this.card.theme}`)}`;
  }

  counter() {
    const change = this.level - this.levelBefore;
    return (
      t("page.puzzles.level_short", { level: this.level }) + (change ? ` (${signed(change)})` : "")
    );
  }

  barButton() {
    return iconButton("share", t("page.link.send_puzzle"), this.send);
  }

  onward() {
    return this.onwardButton(t("page.study.next"), `#/puzzles/${this.game}/${this.series}`);
  }
}
