// Keeps one build of the app for use offline. A new build waits until the old one is closed.

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";

/** Set by `scripts/site`: the build's own folder, and every file.
 * @type {{folder: string, files: {url: string, revision: string | null}[]}} */
// @ts-expect-error
const { folder, files } = BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build's own copy of the page, since a host's cache may still hold the last build's.
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const address = url.replace(/(index\.html)?([?#].*)?$/, "");
  if (mode === "navigate" && address === worker.registration.scope) {
    event.respondWith(
      createHandlerBoundToURL(`${folder}/index.html`)({
        event,
        request: event.request,
        url: new URL(url),
      }),
    );
  }
});
precacheAndRoute(files);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", async (event) => {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const ours = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope));
  if (ours.length > 1) event.source?.postMessage("other tabs are open");
  else worker.skipWaiting();
});
