// What the set-up folds away: how work is done, single modules and the deck.

/** @import { Options } from "../../../client/types.js" */
import { segments } from "../../../ui/controls.js";
import { t } from "../../../ui/text/messages.js";
import { html } from "../../../vendor/lit.js";
import { deckPicker } from "./deck_picker.js";
import { moduleSwitches } from "./module_picker.js";

/** @param {Options} values @param {number} players @param {(values: Options) => void} change */
export function options(values, players, change) {
  /** @type {[string, string][]} */
  const ways = ["auto", "manual"].map((way) => [way, t(`page.cacao.work.${way}`)]);
  return html`${moduleSwitches(values, change)}${deckPicker(values, players, change)}
    <div>
      ${segments(t("page.cacao.work_option"), ways, values.work, (work) => change({ ...values, work }))}
      <p class="note">${t(`page.cacao.work_note.${values.work}`)}</p>
    </div>`;
}
