// What the player's forms share: one call at a time, with its error, and a field with a button.

import { Refused } from "../../client/errors.js";
import { loadPlayer } from "../../storage/player.js";
import { button, typed } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { html, live } from "../../vendor/lit.js";

export class Attempt {
  error = "";
  isBusy = false;

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isBusy) return;
    this.error = "";
    this.isBusy = true;
    redraw();
    try {
      await work();
    } catch (error) {
      this.error = reason(error);
      const isSignedOut = error instanceof Refused && error.code === "club.no_key";
      if (isSignedOut) await loadPlayer().catch(() => {});
    }
    this.isBusy = false;
    redraw();
  }
}

/**
 * @param {{text: string}} draft what has been typed
 * @param {{label: string, letters: number, isCode?: boolean}} field
 * @param {{label: string, name: string, disabled: boolean, act: () => void}} action
 */
export function oneField(draft, { label, letters, isCode }, { act, ...action }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    act();
  }
  /** @param {Event} event */
  function type(event) {
    draft.text = typed(event);
  }
  return html`<form class="link-row one-field" @submit=${submit}>
    <input type="text" maxlength=${letters} enterkeyhint="go" spellcheck="false"
      autocomplete=${isCode ? "off" : "nickname"} autocapitalize=${isCode ? "characters" : "words"}
      aria-label=${label} placeholder=${label} .value=${live(draft.text)} @input=${type}>
    ${button(action.label, submit, { ...action, primary: true })}
  </form>`;
}
