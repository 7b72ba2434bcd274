// The controls that change the settings.

import { can } from "../../client/abilities.js";
import { isInstalled } from "../../client/device.js";
import { reload } from "../../storage/local_storage.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { button, iconButton, segments, toggle } from "../../ui/controls.js";
import { SPEEDS } from "../../ui/effects/animation.js";
import { redraw } from "../../ui/screen.js";
import { loadTexts, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { notifyToggle, renewPush } from "./push.js";

/** Each in its own language. @type {[string, string][]} */
const LANGUAGES = [
  ["en", "English"],
  ["ja", "日本語"],
];

/** @param {Partial<typeof settings>} changes */
function change(changes) {
  changeSettings(changes);
  redraw();
}

/** @param {string} language */
async function speak(language) {
  // Without its texts the page stays in the language that it has.
  await loadTexts(language).then(() => change({ language }), redraw);
  renewPush();
}

/** @param {boolean} isFetched whether the screen's texts came from the server in one language */
export function languageButton(isFetched = false) {
  const [code, name] = LANGUAGES[settings.language === "en" ? 1 : 0];
  async function choose() {
    await speak(code);
    if (isFetched) dispatchEvent(new Event("hashchange"));
  }
  return html`<button type="button" class="button plain" lang=${code} data-action="language"
    @click=${choose}>${name}</button>`;
}

export const muteButton = () =>
  settings.sound
    ? iconButton("sound", t("page.settings.mute"), () => change({ sound: false }))
    : iconButton("mute", t("page.settings.unmute"), () => change({ sound: true }));

export function settingsForm() {
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((name) => [name, t(`page.theme.${name}`)]);
  /** @type {[string, string][]} */
  const speeds = Object.keys(SPEEDS).map((name) => [name, t(`page.speed.${name}`)]);
  const { language, theme, speed, sound, autoRoll, autoForced, coach } = settings;
  return html`
    ${segments(t("page.settings.speed"), speeds, speed, (speed) => change({ speed }))}
    <div>
      ${toggle(t("page.settings.sound"), sound, (sound) => change({ sound }))}
      ${toggle(t("page.settings.auto_roll"), autoRoll, (autoRoll) => change({ autoRoll }))}
      ${toggle(t("page.settings.auto_forced"), autoForced, (autoForced) => change({ autoForced }))}
      ${toggle(t("page.study.coach"), coach, (coach) => change({ coach }))}
      ${can.playOnline ? notifyToggle() : nothing}
    </div>
    ${segments(t("page.settings.theme"), themes, theme, (theme) => change({ theme }))}
    ${segments(t("page.settings.language"), LANGUAGES, language, speak)}
    ${isInstalled() ? reloadButton() : nothing}`;
}

/** An app on the home screen has none of the browser's own. */
const reloadButton = () => button(t("page.app.reload"), reload, { icon: "turn", name: "reload" });
