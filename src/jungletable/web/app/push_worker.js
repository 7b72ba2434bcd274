// Shows pushed messages, and follows taps on any notification.
// It controls no page, so it lives beside the app's own worker.

const pushWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL("..", pushWorker.registration.scope).href;

pushWorker.addEventListener("install", () => pushWorker.skipWaiting());

/** @param {{title: string, body?: string, tag?: string}} message */
async function show({ title, body, tag }) {
  // Safari does not replace a game's last notification by its tag.
  const earlier = await pushWorker.registration.getNotifications().catch(() => []);
  for (const one of earlier) if (one.tag === tag) one.close();
  const looks = { body, tag, renotify: Boolean(tag), icon: `${site}icon-180.png` };
  return pushWorker.registration.showNotification(title, looks);
}

// Safari ends a subscription whose messages show nothing, so every message is shown.
pushWorker.addEventListener("push", (event) => {
  event.waitUntil(show(event.data?.json() ?? { title: "Jungle Table" }));
});

/** iOS opens a closed app at its first page, and drops messages to it. So the tap is also stored,
 * for `notification_taps.js` to find. @param {string} address */
async function openAt(address) {
  const tap = { address, at: Date.now() };
  await caches
    .open("jungletable-tap")
    .then((cache) => cache.put(`${site}tap`, new Response(JSON.stringify(tap))))
    .catch(() => {});
  const tabs = await pushWorker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const tab = tabs.find(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === site);
  if (!tab) return pushWorker.clients.openWindow(site + address);
  tab.postMessage({ tap });
  return tab.focus();
}

pushWorker.addEventListener("notificationclick", (event) => {
  const { data, tag } = event.notification;
  event.notification.close();
  event.waitUntil(openAt(data?.address ?? (tag ? `#/turn/${tag}` : "#/")));
});
