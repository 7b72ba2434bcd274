// Shows and changes the modules of a position or a score pad.

/** @import { Options } from "../../../client/types.js" */
import { button } from "../../../ui/controls.js";
import { closeDialog, openDialog, redraw } from "../../../ui/screen.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { deckPicker } from "./deck_picker.js";
import { awaitsBig, bigWords, deckFault, mixWords } from "./mix.js";
import { modulePicker } from "./module_picker.js";

/** @param {Options} options @param {() => void} open */
export const mixRow = (options, open, disabled = false) => html`
  <div class="mix-row">
    <span>${t("page.setup.expansions", { names: mixWords(options) || t("page.cacao.mix.none") })}</span>
    ${button(t("page.cacao.mix.choose"), open, { name: "modules", disabled })}
  </div>
  ${awaitsBig(options) ? html`<p class="note" role="status">${bigWords(options)}</p>` : nothing}`;

/** @param {Options} options @param {number} players @param {(options: Options) => void} apply
 * @param {{hasDeck?: boolean, note?: string}} extras */
export function openMixDialog(options, players, apply, { hasDeck, note } = {}) {
  /** @param {Options} chosen */
  function change(chosen) {
    options = chosen;
    redraw();
  }
  function done() {
    closeDialog();
    apply(options);
  }
  openDialog(() => {
    const fault = deckFault(options, players);
    return {
      title: t("page.cacao.mix.title"),
      body: html`
        ${note ? html`<p class="note">${note}</p>` : nothing}
        ${modulePicker(options, players, change)}
        ${hasDeck ? deckPicker(options, players, change) : nothing}`,
      actions: html`
        ${fault ? html`<p class="error">${fault}</p>` : nothing}
        ${button(t("page.cancel"), closeDialog)}
        ${button(t("page.cacao.mix.apply"), done, { primary: true, name: "apply", disabled: Boolean(fault) })}`,
    };
  });
}
