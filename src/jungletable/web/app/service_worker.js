// Keeps one build of the app for use offline. A new build waits until the old one is closed.
// biome-ignore-all lint/style/noRestrictedGlobals: it fetches the build's files, and makes no call

import { cacheNames, copyResponse } from "workbox-core";
import { addPlugins, getCacheKeyForURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { isGzipped, unpack } from "../client/local/gzipped.js";

/** Set by `scripts/site`: the build's own folder, and every file.
 * @type {{folder: string, files: {url: string, revision: string | null}[]}} */
// @ts-expect-error
const { folder, files } = BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build's own copy of the page, since a host's cache may still hold the last build's. If the
// browser has deleted that copy, the host may no longer have this build, so it gives its own page.
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const address = url.replace(/(index\.html)?([?#].*)?$/, "");
  if (mode === "navigate" && address === worker.registration.scope) {
    const saved = matchPrecache(`${folder}/index.html`);
    event.respondWith(saved.then((page) => page ?? fetch(event.request)));
  }
});

/** @param {string} url @param {Response} response */
async function toSave(url, response) {
  if (isGzipped(url)) return unpack(url, await response.blob());
  return response.redirected ? copyResponse(response) : response;
}

addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      response.ok ? toSave(request.url, response) : null,
  },
]);
precacheAndRoute(files);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/** A browser may delete the files and keep the worker, and Workbox saves them only once.
 * @param {(state: string) => void} say */
async function completeCopy(say) {
  const cache = await caches.open(cacheNames.precache);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url, revision } of files) {
    const key = getCacheKeyForURL(url) ?? url;
    if (saved.has(key)) continue;
    say("saving");
    const response = await fetch(url, { cache: revision ? "reload" : "default" });
    if (!response.ok) return say("failed");
    await cache.put(key, await toSave(url, response));
  }
  say("ready");
}

/** @param {ExtendableMessageEvent} event */
async function takeOver(event) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const ours = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope));
  if (ours.length > 1) event.source?.postMessage("other tabs are open");
  else await worker.skipWaiting();
}

// A page sends "activate", or the name of its build to hear whether that is saved.
worker.addEventListener("message", (event) => {
  /** @param {string} state */
  const say = (state) => event.ports[0].postMessage(state);
  if (event.data === "activate") takeOver(event);
  else if (event.data !== folder) say("outdated");
  else event.waitUntil(completeCopy(say).catch(() => say("failed")));
});
