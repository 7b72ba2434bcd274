// One position of a lesson in tactics. The last one leads to the next lesson.

/** @import { Exercise, TacticCard } from "../../client/types.js" */
/** @import { ExerciseId } from "../../client/study.js" */
import { t } from "../../ui/text/messages.js";
import { ExerciseScreen } from "../lessons/exercise_screen.js";

export class ExampleScreen extends ExerciseScreen {
  /** @param {ExerciseId} id @param {Exercise} exercise @param {TacticCard[]} examples of its lesson
   * @param {string} [next] the id of the following lesson */
  constructor(id, exercise, examples, next) {
    super(id, exercise, `#/tactics/${id.game}/${examples[0].lesson}`);
    this.number = examples.findIndex((card) => card.id === exercise.id) + 1;
    this.count = examples.length;
    this.next = next;
  }

  counter() {
    return `${this.number}/${this.count}`;
  }

  onward() {
    const after = `#/tactics/${this.game}${this.next ? `/${this.next}` : ""}`;
    const address = this.number < this.count ? `${this.back}/${this.number + 1}` : after;
    return this.onwardButton(t("page.study.next"), address);
  }
}
