// Short notices over the board, which go away by themselves.

/** @import { Refusal, WhyNot } from "../../client/types.js" */
/** @import { Notice } from "../types.js" */
import { redraw } from "../../ui/screen.js";
import { playerWords, reason } from "../../ui/text/errors.js";
import { sentences } from "../../ui/text/messages.js";

const NOTICE_TIME = 3500;

export class Notices {
  /** @type {Notice | null} */
  notice = null;
  #timer = 0;

  /** @param {string} text @param {string} [title] @param {Notice["about"]} [about] */
  say(text, title, about) {
    this.notice = { text, title, about };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clearNotice(), NOTICE_TIME + text.length * 30);
    redraw();
  }

  clearNotice() {
    if (!this.notice) return;
    this.notice = null;
    redraw();
  }

  /** Says the rule that bars a move, after what is being said already if `isAdded`.
   * @param {Promise<WhyNot>} asked */
  async explain(asked, isAdded = false) {
    const before = isAdded ? this.notice : null;
    try {
      const refusal = (await asked).reason;
      if (!refusal) return;
      this.refused(refusal);
      const text = sentences([before?.text ?? "", playerWords(refusal)]);
      this.say(text, before?.title, refusal.details);
    } catch (error) {
      this.say(reason(error));
    }
  }

  /** For a session that has more to say of a rule. @param {Refusal} _refusal */
  refused(_refusal) {}

  close() {
    clearTimeout(this.#timer);
  }
}
