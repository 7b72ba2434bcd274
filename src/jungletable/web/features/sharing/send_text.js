// Hands a few lines to a chat app: through the share sheet, or to be copied where there is none.

import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { copyButton, sendButton } from "./table_links.js";

/** @param {string} text @param {() => void} [done] is called once it has been sent or copied */
export const showText = (text, done) =>
  openDialog(() => ({
    title: t("page.share"),
    body: html`<p class="shared-text">${text}</p>`,
    actions: html`${copyButton(text, done)}${sendButton({ text }, true, done)}`,
  }));

/** The link is part of the text, since some apps take only one of the two.
 * @param {string} text @param {() => void} [done] */
export async function sendText(text, done) {
  try {
    await navigator.share({ text });
    done?.();
  } catch (error) {
    // Safari opens its sheet only just after a tap, and the dialog offers another.
    if (/** @type {Error} */ (error).name !== "AbortError") showText(text, done);
  }
}
