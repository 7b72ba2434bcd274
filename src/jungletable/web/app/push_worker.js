// The service worker for Web Push. It controls no page, so it lives beside the app's own worker.

const pushWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL("..", pushWorker.registration.scope).href;

pushWorker.addEventListener("install", () => pushWorker.skipWaiting());

// Safari ends a subscription whose messages show nothing, so every message is shown.
pushWorker.addEventListener("push", (event) => {
  const { title, body, tag } = event.data?.json() ?? { title: "Jungle Table" };
  // A game's last notification is replaced, and the new one still rings.
  const looks = { body, tag, renotify: Boolean(tag), icon: `${site}icon-180.png` };
  event.waitUntil(pushWorker.registration.showNotification(title, looks));
});

/** @param {string} tag */
async function openGame(tag) {
  const address = tag ? `#/turn/${tag}` : "#/";
  const tabs = await pushWorker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const tab = tabs.find(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === site);
  if (!tab) return pushWorker.clients.openWindow(site + address);
  tab.postMessage({ address });
  return tab.focus();
}

pushWorker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
