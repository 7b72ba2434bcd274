// Shows how far a review is, until its mistakes can be practised.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Review } from "./review.js" */
import { button } from "../../ui/controls.js";
import { reopen, setAddress } from "../../ui/navigation.js";
import { message, redraw, showScreen } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { practiceScreen } from "./practice_screen.js";

/** @param {Review} review @param {number} seat
 * @param {() => Screen} otherwise for a seat that made no mistake @returns {Screen} */
export function practiceWait(review, seat, otherwise) {
  let [isOpen, error] = [true, ""];

  async function open() {
    await review.start();
    if (!isOpen) return;
    if (review.error) throw new Error(review.error);
    const [practice, address] = [await practiceScreen(review, seat), await review.address()];
    if (!isOpen) return;
    if (!practice) setAddress(address);
    showScreen(practice ?? otherwise());
  }

  return {
    draw() {
      if (error) return message(error, button(t("page.retry"), reopen, { primary: true }));
      const [words, share] = [
        review.ahead ? t("page.review.queued", { count: review.ahead }) : t("page.review.looking"),
        review.received / (review.outline?.count || 1),
      ];
      return message(words, html`<progress value=${share} aria-label=${words}></progress>`);
    },
    opened() {
      open().catch((fault) => {
        error = reason(fault);
        redraw();
      });
    },
    close() {
      isOpen = false;
      review.stop();
    },
  };
}
