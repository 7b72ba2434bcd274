// The ladder in Progress: who has been beaten, and where the player stands.

/** @import { Catalogue } from "../../client/types.js" */
import { ladders, rivalFor } from "../../storage/level.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { rivalCard } from "../rivals/rival_card.js";
import { against, usualPlan } from "../setup/plans.js";
import { openSetup } from "../setup/setup_dialog.js";

/** @param {Catalogue} catalogue @param {string} game @param {string[]} beaten */
export function ladder(catalogue, game, beaten) {
  /** @param {string} level */
  function rung(level) {
    const play = () => openSetup(catalogue, against(usualPlan(catalogue, game), level));
    const tick = html`<span class="beaten" role="img" aria-label=${t("page.rivals.beaten")}>${icon("check")}</span>`;
    return html`<li><button type="button" data-rival=${level} data-once aria-current=${level === rivalFor(game)}
      @click=${play}>${rivalCard(game, level)}${beaten.includes(level) ? tick : nothing}</button></li>`;
  }
  return html`<p class="note">${t(`page.rivals.note.${game}`)}</p>
    <ol class="ladder">${ladders[game].rivals.map(rung)}</ol>`;
}
