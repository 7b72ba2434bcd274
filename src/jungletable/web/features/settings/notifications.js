// Shows a system notification while the page is out of sight, and takes stale ones away.

import { settings } from "../../storage/settings.js";
import { t } from "../../ui/text/messages.js";

const WORKER = "app/push_worker.js";
const TAG_LETTERS = 6; // as in a pushed message, which then replaces this one

export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;
export const mayNotify = () => canNotify() && Notification.permission === "granted";

/** Phones show a notification only from a service worker. */
export async function notifyingWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) =>
      starting.addEventListener("statechange", resolve, { once: true }),
    );
  }
  return registration;
}

/** @param {string} id @param {string} game */
export const notifyTurn = (id, game) =>
  notify(t("page.prompt.you"), t(`${game}.name`), id, `#/table/${id}`);

/** @param {string} title @param {string} body @param {string} id of what it is about
 * @param {string} address that a tap opens */
export async function notify(title, body, id, address) {
  if (!settings.notify || !mayNotify() || !document.hidden) return;
  const tag = id.slice(0, TAG_LETTERS);
  try {
    const worker = await notifyingWorker();
    const earlier = (await worker.getNotifications()).filter((one) => one.tag === tag);
    if (earlier.some(({ data }) => !data)) return; // the server has pushed it already
    for (const one of earlier) one.close();
    await worker.showNotification(title, { body, tag, data: { address }, icon: "icon-180.png" });
  } catch {
    // The tab's title still tells.
  }
}

/** @param {string[]} ids of tables that no longer wait, or that the player is looking at */
export async function dropNotifications(ids) {
  if (!ids.length || !mayNotify()) return;
  try {
    const worker = await navigator.serviceWorker.getRegistration(WORKER);
    for (const one of (await worker?.getNotifications()) ?? [])
      if (ids.some((id) => id.slice(0, TAG_LETTERS) === one.tag)) one.close();
  } catch {
    // The game's next notification replaces it.
  }
}
