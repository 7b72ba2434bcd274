// A screen that asks for one password.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Markup } from "../../ui/types.js" */
import { Refused } from "../../client/errors.js";
import { button, errorLine, typed } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { languageButton } from "../settings/language.js";

/** @param {unknown} error */
function why(error) {
  const seconds = error instanceof Refused && Number(error.details.retry_after);
  return seconds ? t("page.password.wait", { minutes: Math.ceil(seconds / 60) }) : reason(error);
}

/**
 * @param {{title: string, note: string, label: string}} keys of its texts
 * @param {"text" | "password"} type a phone types no Japanese into a hidden field
 * @param {(password: string) => Promise<unknown>} give
 * @param {() => Markup} wayOut
 * @returns {Screen}
 */
export function passwordScreen(keys, type, give, wayOut) {
  const state = { password: "", isBusy: false, error: /** @type {unknown} */ (undefined) };
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (state.isBusy || !state.password.trim()) return;
    Object.assign(state, { isBusy: true, error: undefined });
    redraw();
    await give(state.password).catch((error) => Object.assign(state, { error, isBusy: false }));
    redraw();
  }
  /** @param {Event} event */
  function keep(event) {
    state.password = typed(event);
  }
  return {
    draw: () => html`<main class="message password">
      <h1>${t(keys.title)}</h1>
      <p>${t(keys.note)}</p>
      <form class="link-row" @submit=${submit}>
        <input type=${type} maxlength="500" enterkeyhint="go" spellcheck="false" autocorrect="off"
          autocapitalize="none" autocomplete=${type === "text" ? "off" : "current-password"}
          aria-label=${t(keys.label)} placeholder=${t(keys.label)} @input=${keep}>
        ${button(t("page.password.enter"), submit, { name: "enter", primary: true, disabled: state.isBusy })}
      </form>
      ${errorLine(state.error ? why(state.error) : "")} ${wayOut()} ${languageButton()}
    </main>`,
    drawn() {
      document.title = t(keys.title);
    },
  };
}
