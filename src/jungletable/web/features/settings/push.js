// The switch for "your turn" by Web Push, which reaches a device whose page is closed.

import { NoAnswer, Refused, within } from "../../client/errors.js";
import { fetchPush, startPush, stopPush } from "../../client/notifications.js";
import { load, store } from "../../storage/local_storage.js";
import { currentPlayer } from "../../storage/player.js";
import { errorLine, toggle } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

const WORKER = "app/push_worker.js";
const PATIENCE = 30_000; // ms for the browser to reach its push service

/** While it is being switched, where to. @type {boolean | undefined} */
let wanted;
/** @type {() => string} */
let failure = () => "";

const isPossible = () => "serviceWorker" in navigator && "PushManager" in window;
const isAllowed = () => isPossible() && Notification.permission === "granted";
const isOn = () => isAllowed() && load("push", "") === currentPlayer()?.id;
// An iPad calls itself a Mac.
const isApplePhone = () =>
  /iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

async function pushManager() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) =>
      starting.addEventListener("statechange", resolve, { once: true }),
    );
  }
  return registration.pushManager;
}

/** One that the server does not know may be dead, or made for another key, so it is made anew.
 * @param {{key: string, endpoint: string | null}} server */
async function subscription({ key, endpoint }) {
  const manager = await pushManager();
  const old = await manager.getSubscription();
  if (old && old.endpoint === endpoint) return old;
  await old?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** @param {{key: string, endpoint: string | null}} server */
async function subscribe(server) {
  const made = await within(subscription(server), PATIENCE).catch(() => {
    throw new Error("no subscription");
  });
  await startPush(made.toJSON());
  store("push", currentPlayer()?.id);
}

/** At each start and change of language: browsers renew subscriptions, and forget what is stored. */
export async function renewPush() {
  if (!currentPlayer() || !isAllowed()) return;
  try {
    const server = await fetchPush();
    if (server.endpoint || isOn()) await subscribe(server);
  } catch {
    // The server keeps the subscription that it has.
  }
}

/** @param {boolean} on */
async function choose(on) {
  if (wanted !== undefined) return;
  wanted = on;
  failure = () => "";
  redraw();
  try {
    if (!on) {
      await stopPush();
      store("push", "");
    } else if ((await Notification.requestPermission()) === "granted") {
      await subscribe(await fetchPush());
    } else failure = () => t("page.push.blocked");
  } catch (error) {
    const isServers = error instanceof Refused || error instanceof NoAnswer;
    failure = () => (isServers ? reason(error) : t("page.push.failed"));
  }
  wanted = undefined;
  redraw();
}

function obstacle() {
  if (!isSecureContext) return t("page.push.needs_https");
  if (!isPossible()) return isApplePhone() ? t("page.push.home_screen") : t("page.push.impossible");
  return currentPlayer() ? "" : t("page.push.needs_player");
}

/** Or what stands in its way. */
export function pushToggle() {
  if (obstacle()) return html`<p class="note push">${obstacle()}</p>`;
  return html`<div class="push" aria-busy=${wanted !== undefined}>
    ${toggle(t("page.push.title"), wanted ?? isOn(), choose)}${errorLine(failure())}
  </div>`;
}
