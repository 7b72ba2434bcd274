// A record's title, date and result, and whether its hands are real.

/** @import { Board } from "../../client/types.js" */
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** A record's title, date and result, as far as it has them. @param {Board} board */
export function aboutRecord({ title, date, result }) {
  const notes = [date, result && t("page.study.result", { result })].filter(Boolean);
  if (!title && !notes.length) return nothing;
  return html`<p class="about-record" tabindex="0">
    <b dir="auto">${title}</b><span class="note">${notes.join(" · ")}</span>
  </p>`;
}

/** A strip under the board. @param {Board} board */
export const guessedNote = ({ guessed }) =>
  guessed ? html`<p class="strip note guessed">${t("page.study.guessed")}</p>` : nothing;
