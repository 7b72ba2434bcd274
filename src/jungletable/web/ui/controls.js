// Buttons, switches and other form controls.

/** @import { IconName } from "./icons.js" */
/** @import { Markup } from "./types.js" */
import { html, live, nothing } from "../vendor/lit.js";
import { icon } from "./icons.js";
import { goBack, goUp, HOME, onFollow } from "./navigation.js";
import { t } from "./text/messages.js";

/** @typedef {{icon?: IconName, name?: string, primary?: boolean, tonal?: boolean, plain?: boolean, disabled?: boolean, repeats?: boolean}} ButtonOptions */

/** A screen has one primary button. Those that rank beside it are tonal. */
const LOOKS = /** @type {const} */ (["primary", "tonal", "plain"]);

/** @param {Markup} label @param {(event: MouseEvent) => void} act @param {ButtonOptions} looks */
export const button = (label, act, looks = {}) => html`
  <button type="button" class="button ${LOOKS.find((name) => looks[name]) ?? ""}"
    data-action=${looks.name ?? nothing} ?data-repeats=${looks.repeats} ?disabled=${looks.disabled}
    @click=${act}>
    ${looks.icon ? icon(looks.icon) : nothing}<span>${label}</span>
  </button>`;

/** @param {IconName} name @param {string} label @param {() => void} act */
export const iconButton = (name, label, act, disabled = false) => html`
  <button type="button" class="icon-button" data-action=${name} aria-label=${label} title=${label}
    ?disabled=${disabled} @click=${act}>${icon(name)}</button>`;

/**
 * @template {string | number} T
 * @param {string} legend
 * @param {[value: T, label: Markup][]} choices
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 * @param {T[]} barred
 */
export const segments = (legend, choices, chosen, choose, barred = []) => html`
  <fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">
      ${choices.map(
        ([value, label]) => html`<label>
          <input type="radio" name=${legend} value=${value} .checked=${live(value === chosen)}
            ?disabled=${barred.includes(value)} @change=${() => choose(value)}><span>${label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export const toggle = (label, on, set) => html`
  <label class="toggle">
    <span>${label}</span>
    <input type="checkbox" role="switch" .checked=${on} @change=${() => set(!on)}>
  </label>`;

/**
 * @param {string} label
 * @param {string[][]} choices pairs of a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export const select = (label, choices, chosen, choose, disabled = false) => html`
  <select aria-label=${label} ?disabled=${disabled}
    @change=${(/** @type {Event} */ event) => choose(typed(event))}>
    ${choices.map(
      ([value, words]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
    )}
  </select>`;

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {IconName} name @param {string} label @param {string} address @param {() => void} follow */
const iconLink = (name, label, address, follow) => html`<a class="icon-button" data-action=${name}
  href=${address} aria-label=${label} title=${label} @click=${onFollow(follow)}>${icon(name)}</a>`;

export const homeLink = () => iconLink("home", t("page.table.home"), HOME, () => goUp(HOME));

/** @param {string} parent where it leads if there is nothing to go back to */
export const backLink = (parent) => iconLink("back", t("page.back"), parent, () => goBack(parent));

/** A hidden field, and what opens it. @param {string} id @param {(file: File) => void} open */
export function fileField(id, open) {
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  }
  const input = html`<input id=${id} type="file" hidden @change=${chosen}>`;
  return { input, choose: () => document.getElementById(id)?.click() };
}

/** @param {string} label @param {string} id @param {(file: File) => void} open */
export function fileButton(label, id, open) {
  const { input, choose } = fileField(id, open);
  return html`${button(label, choose, { icon: "open" })}${input}`;
}

/** @param {string} label @param {Markup} picture @param {boolean} isOn @param {() => void} pick */
export const toolButton = (label, picture, isOn, pick) => html`
  <button type="button" class="tool" aria-label=${label} title=${label} aria-pressed=${isOn}
    @click=${pick}>${picture}</button>`;

/** @param {string} label @param {Markup} sign @param {number} value
 * @param {(value: number) => void} set */
export function counter(label, sign, value, set) {
  /** @param {Event} event */
  function type(event) {
    const digits = typed(event).normalize("NFKC").trim();
    // Reset here, since a live binding would also wipe half-typed digits at any redraw.
    /** @type {HTMLInputElement} */ (event.target).value = String(value);
    set(/^\d+$/.test(digits) ? Number(digits) : value);
  }
  return html`<div class="counter" title=${label}>
    <span>${sign}</span>
    ${iconButton("minus", t("page.study.less", { label }), () => set(value - 1), value <= 0)}
    <input type="text" inputmode="numeric" maxlength="6" aria-label=${label}
      .value=${String(value)} @change=${type}>
    ${iconButton("plus", t("page.study.more", { label }), () => set(value + 1))}
  </div>`;
}

/** @param {number[]} counts @returns {[number, string][]} */
export const numbered = (counts) => counts.map((count) => [count, String(count)]);

/** @param {string | undefined} error */
export const errorLine = (error) =>
  error ? html`<p class="error" role="alert">${error}</p>` : nothing;
