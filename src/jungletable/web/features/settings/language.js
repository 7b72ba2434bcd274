// Changes the page's language.

import { currentPlayer } from "../../storage/player.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { reopen } from "../../ui/navigation.js";
import { redraw } from "../../ui/screen.js";
import { loadTexts } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

/** Each in its own language. @type {[string, string][]} */
export const LANGUAGES = [
  ["en", "English"],
  ["ja", "日本語"],
];

/** Without its texts the page stays in the language that it has. @param {string} language */
export async function speak(language) {
  await loadTexts(language).then(
    () => changeSettings({ language }),
    () => {},
  );
  redraw();
  // A player's notifications are written in the language of their subscription.
  if (currentPlayer()) import("./push.js").then(({ renewPush }) => renewPush(), console.warn);
}

/** @param {boolean} isFetched whether the screen's texts came from the server in one language */
export function languageButton(isFetched = false) {
  const [code, name] = LANGUAGES[settings.language === "en" ? 1 : 0];
  async function choose() {
    await speak(code);
    if (isFetched) reopen();
  }
  return html`<button type="button" class="button plain" lang=${code} data-action="language"
    @click=${choose}>${name}</button>`;
}
