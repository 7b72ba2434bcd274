// Turns side by side, each on a board that is closed in on it.

/** @import { GameEvent, MoveFact } from "../../client/types.js" */
/** @import { StudyView } from "../../table/study_view.js" */
import { drawbackWords, meritWords } from "../../table/advice_words.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/**
 * @typedef {object} Side
 * @property {string} label
 * @property {"better" | "worse"} kind
 * @property {{steps: GameEvent[], reasons?: MoveFact[]}} plan
 * @property {string[]} [figures] such as its win chance
 * @property {() => void} [open] sets it up on the real board
 */

/** Covers the board. @param {StudyView} view @param {Side[]} sides */
export function comparison({ session, play }, sides) {
  const cards = sides.map(({ label, kind, plan: { steps, reasons = [] }, figures = [], open }) => {
    const { box, board } = play.closeUp(steps);
    const picture = html`<svg viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">${board}</svg>`;
    const [merits, drawback] = [meritWords(session, reasons), drawbackWords(session, reasons)];
    return html`
      <section class="side ${kind}" aria-label=${label}>
        <h2><span>${label}</span><small>${figures.map((figure) => html`<span>${figure}</span>`)}</small></h2>
        <div class="close-up">${picture}${
          open
            ? html`<button type="button" data-action="set-up" title=${t("page.review.on_board")}
                aria-label="${label}: ${t("page.review.on_board")}" @click=${open}></button>`
            : nothing
        }</div>
        ${merits ? html`<p tabindex="0">${merits}</p>` : nothing}
        ${drawback ? html`<p class="drawback">${drawback}</p>` : nothing}
      </section>`;
  });
  return html`<div class="comparison">${cards}</div>`;
}
