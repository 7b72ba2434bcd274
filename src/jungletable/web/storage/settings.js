// The player's settings, kept in this browser.

import { load, store } from "./local_storage.js";

const LANGUAGES = ["en", "ja"];
const preferred = navigator.languages.map((tag) => tag.slice(0, 2));

const defaults = {
  language: preferred.find((code) => LANGUAGES.includes(code)) ?? "en",
  theme: "auto",
  speed: "normal",
  sound: true,
  autoRoll: true,
  autoForced: true,
  doubleTap: 400, // ms within which a second tap is taken for a slip
  coach: false,
  muteChat: false,
  notify: false,
  name: "",
};

/** @type {typeof defaults} */
export const settings = { ...defaults, ...load("settings", {}) };

/** After `loadOverflow`, which may have found newer ones. */
export function reloadSettings() {
  Object.assign(settings, load("settings", {}));
  applyTheme();
}

/** Only what was chosen is stored, so the rest keeps following the browser.
 * @param {Partial<typeof defaults>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  store("settings", { ...load("settings", {}), ...changes });
  applyTheme();
}

/** Whether the page can start with these. @param {Record<string, any>} chosen */
export const areUsable = (chosen) =>
  LANGUAGES.includes(chosen.language ?? "en") &&
  Object.entries(defaults).every(
    ([name, value]) => typeof (chosen[name] ?? value) === typeof value,
  );

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme;
}
