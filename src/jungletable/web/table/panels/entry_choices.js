// The buttons with which something is entered at a real table, each with one tap.

/** @import { Markup } from "../../ui/types.js" */
/** @import { GameSession } from "../types.js" */
import { html } from "../../vendor/lit.js";

/** The one that is selected stands out: a hint's, or the entry that is being corrected.
 * @param {{draft: Pick<GameSession["draft"], "move" | "confirm">}} session @param {string} move @param {string} label
 * @param {Markup} picture */
export const entryButton = ({ draft }, move, label, picture) => html`
  <button type="button" class="entry" data-once data-move=${move} aria-label=${label} title=${label}
    aria-current=${move === draft.move} @click=${() => draft.confirm(move)}>${picture}</button>`;

/** @param {Markup} buttons */
export const entryChoices = (buttons) => html`<div class="entries">${buttons}</div>`;

/** A choice that is only ever made by a button. */
export class ListSelection {
  /** @type {string | undefined} */
  move;

  /** @param {{move: string}} chosen */
  take({ move }) {
    this.move = move;
  }
}
