// At a real table a seat's badge unfolds the box's colours.

/** @import { Plan } from "./types.js" */
import { redraw } from "../../ui/screen.js";
import { badge, inColours } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { coloursOf, withColour } from "./real_plan.js";

/** The seat whose colours are unfolded. @type {WeakMap<Plan, number>} */
const unfolded = new WeakMap();

/** @param {Plan} plan @param {number} seat */
export function colourButton(plan, seat) {
  const isOpen = unfolded.get(plan) === seat;
  function flip() {
    unfolded.set(plan, isOpen ? -1 : seat);
    redraw();
  }
  const label = `${t("page.setup.colour", { number: seat + 1 })}: ${t(`page.colour.${coloursOf(plan)[seat]}`)}`;
  return html`<button type="button" class="icon-button colour" data-action="colour" aria-label=${label}
    aria-expanded=${isOpen} @click=${flip}>${badge(seat)}</button>`;
}

/** @param {Plan} plan @param {number} seat @param {(changes: Partial<Plan>) => void} change */
export function colourRow(plan, seat, change) {
  if (unfolded.get(plan) !== seat) return nothing;
  /** @param {string} colour */
  function choose(colour) {
    unfolded.delete(plan);
    change({ colours: withColour(plan, seat, colour) });
  }
  const choices = coloursOf(plan)
    .toSorted()
    .map(
      (colour) => html`<button type="button" class="icon-button colour" data-colour=${colour}
        aria-label=${t(`page.colour.${colour}`)} @click=${() => choose(colour)}>${inColours([colour], () => badge(0))}</button>`,
    );
  return html`<li class="colour-row">${choices}</li>`;
}
