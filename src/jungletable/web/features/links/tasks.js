// "What would you play?": sends a puzzle or a position, and opens one that was sent.

/** @import { Catalogue, Frame } from "../../client/types.js" */
/** @import { Link } from "./envelope.js" */
import { fetchBoard, hintOnBoard } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { goInstead, HOME } from "../../ui/navigation.js";
import { showScreen, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { TaskScreen } from "../review/task_screen.js";
import { sendText } from "../sharing/send_text.js";
import { unpack } from "../study_common/links.js";
import { messageWith, ownName, senderOf } from "./addresses.js";
import { FirstSight } from "./first_sight.js";

const MAX_POSITION = 50_000; // bytes

/** @param {Catalogue} catalogue @param {string} game @param {"puzzle" | "position"} kind
 * @param {string} body the puzzle's id, or the packed position @param {Frame} frame */
export function sendTask(catalogue, game, kind, body, frame) {
  const words = t("page.link.task_line", { game: t(`${game}.name`) });
  const sketch = GAMES[game].toSketch(frame);
  return sendText(
    messageWith(catalogue, words, { kind, game, from: 0, names: [ownName()], body, sketch }),
  );
}

/** @extends {FirstSight<Link>} */
export class SentTaskScreen extends FirstSight {
  #go = whileHere(goInstead);
  #show = whileHere(showScreen);

  opened() {
    if (!this.isNew) this.run(() => this.#open());
  }

  get #question() {
    return t("page.link.asks", { name: senderOf(this.link) });
  }

  async #open() {
    const { kind, game, body } = this.link;
    if (kind === "puzzle") return this.#go(`#/puzzles/${game}/${body}`);
    const start = await fetchBoard({ record: await unpack(body, MAX_POSITION) });
    const { record, at: index } = start;
    const turns = [{ index, advice: (await hintOnBoard({ record })).moves.slice(0, 1) }];
    const texts = {
      title: t(`${start.game}.name`),
      done: t("page.table.home"),
      words: () => this.#question,
    };
    this.#show(new TaskScreen({ ...texts, record, turns, back: HOME }, 0, start));
  }

  draw() {
    return this.page(
      this.#question,
      html`${this.acceptButton(t("page.link.try"), () => this.#open())}${this.lessonsButton()}`,
    );
  }
}
