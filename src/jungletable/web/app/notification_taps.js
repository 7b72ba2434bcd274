// Goes where a tapped notification leads. `push_worker.js` both sends the tap and stores it.

import { mayNotify } from "../features/settings/notifications.js";

const FRESH = 60_000; // ms; an older tap did not open this page

let followedAt = 0;

/** @param {{address: string, at: number}} tap */
function follow({ address, at }) {
  if (at === followedAt || Math.abs(Date.now() - at) > FRESH) return;
  followedAt = at;
  location.hash = address;
}

async function takeStoredTap() {
  if (!mayNotify() || document.hidden) return;
  try {
    const cache = await caches.open("jungletable-tap");
    const tap = await (await cache.match("tap"))?.json();
    if (tap && (await cache.delete("tap"))) follow(tap);
  } catch {
    // The first page still lists the games that wait.
  }
}

export function followTaps() {
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (!data?.tap) return;
    follow(data.tap);
    takeStoredTap();
  });
  document.addEventListener("visibilitychange", takeStoredTap);
  addEventListener("focus", takeStoredTap);
  takeStoredTap();
}
