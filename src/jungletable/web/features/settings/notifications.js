// Shows a system notification for "your turn" while the page is out of sight.

import { changeSettings, settings } from "../../storage/settings.js";
import { toggle } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { nothing } from "../../vendor/lit.js";

const TAG_LETTERS = 6; // as in a pushed message, which then replaces this one

const isPossible = () => isSecureContext && "Notification" in window;
const isOn = () => settings.notify && isPossible() && Notification.permission === "granted";

/** @param {string} id @param {string} game */
export const notifyTurn = (id, game) =>
  notify(t("page.prompt.you"), t(`${game}.name`), id, `#/table/${id}`);

/** @param {string} title @param {string} body @param {string} id of what it is about
 * @param {string} address that a tap opens */
export function notify(title, body, id, address) {
  if (!isOn() || !document.hidden) return;
  try {
    const shown = new Notification(title, { body, tag: id.slice(0, TAG_LETTERS) });
    shown.onclick = () => {
      focus();
      location.hash = address;
      shown.close();
    };
  } catch {
    // Phones allow notifications only from a service worker; the tab's title still tells.
  }
}

export function notifyToggle() {
  /** @param {boolean} wanted */
  async function choose(wanted) {
    changeSettings({ notify: wanted && (await Notification.requestPermission()) === "granted" });
    redraw();
  }
  return isPossible() ? toggle(t("page.friends.notify"), isOn(), choose) : nothing;
}
