// The controls that change the settings.

import { can } from "../../client/abilities.js";
import { isInstalled } from "../../client/device.js";
import { reload } from "../../storage/local_storage.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { button, iconButton, segments, toggle } from "../../ui/controls.js";
import { SPEEDS } from "../../ui/effects/animation.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { LANGUAGES, speak } from "./language.js";
import { notifyToggle } from "./push.js";

/** @param {Partial<typeof settings>} changes */
function change(changes) {
  changeSettings(changes);
  redraw();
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
