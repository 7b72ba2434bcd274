// The switch for "your turn". For a player it also starts Web Push, which reaches a closed page.

import { isApple, isInstalled } from "../../client/device.js";
import { NoAnswer, Refused, within } from "../../client/errors.js";
import { fetchPush, startPush, stopPush } from "../../client/notifications.js";
import { load, store } from "../../storage/local_storage.js";
import { currentPlayer } from "../../storage/player.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { errorLine, toggle } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { canNotify, mayNotify, notifyingWorker } from "./notifications.js";

const PATIENCE = 30_000; // ms for the browser to reach its push service

/** While it is being switched, where to. @type {boolean | undefined} */
let wanted;
/** @type {() => string} */
let failure = () => "";

const canPush = () => "PushManager" in window && Boolean(currentPlayer());
const isPushed = () => canPush() && load("push", "") === currentPlayer()?.id;
// An iPhone stops a hidden page at once, so there only the server can tell.
const isOn = () => mayNotify() && (isPushed() || (settings.notify && !isApplePhone()));
const isApplePhone = () => isApple && navigator.maxTouchPoints > 1;

/** One that the server does not know may be dead, or made for another key, so it is made anew.
 * @param {{key: string, endpoint: string | null}} server */
async function subscription({ key, endpoint }) {
  const manager = (await notifyingWorker()).pushManager;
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
  if (!canPush() || !mayNotify()) return;
  try {
    const server = await fetchPush();
    if (wanted !== undefined || !(server.endpoint || settings.notify || isPushed())) return;
    changeSettings({ notify: true });
    if (!server.endpoint) store("push", "");
    await subscribe(server);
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
      if (canPush()) await stopPush();
      store("push", "");
      changeSettings({ notify: false });
    } else if ((await Notification.requestPermission()) === "granted") {
      changeSettings({ notify: true });
      if (canPush()) await subscribe(await fetchPush());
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
  if (!isApplePhone()) return canNotify() ? "" : t("page.push.impossible");
  if (!canNotify() || !("PushManager" in window))
    return isInstalled() ? t("page.push.impossible") : t("page.push.home_screen");
  return currentPlayer() ? "" : t("page.push.needs_player");
}

function reach() {
  if (isPushed()) return t("page.push.even_closed");
  return sentences([t("page.push.only_open"), currentPlayer() ? "" : t("page.push.needs_player")]);
}

/** Or what stands in its way. */
export function notifyToggle() {
  if (obstacle()) return html`<p class="note push">${obstacle()}</p>`;
  return html`<div class="push" aria-busy=${wanted !== undefined}>
    ${toggle(t("page.push.title"), wanted ?? isOn(), choose)}
    ${isOn() && wanted === undefined ? html`<p class="note">${reach()}</p>` : nothing}
    ${errorLine(failure())}
  </div>`;
}
