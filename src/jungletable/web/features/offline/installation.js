// Keeps the app for use offline, and offers a new build when one has arrived.

import { BUILD } from "../../client/local/trouble.js";
import { reload } from "../../storage/local_storage.js";

/** Whether an earlier visit has saved the app. The browser may have deleted its files since. */
export const wasSaved = Boolean(navigator.serviceWorker?.controller);

export const installation = Object.assign(new EventTarget(), {
  /** "unavailable" is for plain HTTP and for private windows, which allow no service worker.
   * "outdated" means that the saved build is not this page's.
   * @type {"unavailable" | "checking" | "saving" | "failed" | "outdated" | "ready"} */
  state: wasSaved ? "checking" : "serviceWorker" in navigator ? "saving" : "unavailable",
  /** A new build that waits until no page of the old one is open. @type {ServiceWorker | null} */
  update: null,
  /** Whether other tabs have kept the new build from starting. */
  isBlocked: false,
  /** The browser's offer to add the app to the home screen. @type {{prompt(): void} | null} */
  offer: null,
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  change({ offer: /** @type {any} */ (event) });
});
addEventListener("appinstalled", () => change({ offer: null }));

/** @param {Partial<typeof installation>} changes */
function change(changes) {
  Object.assign(installation, changes);
  installation.dispatchEvent(new Event("change"));
}

/** The worker looks for each file, and fetches those that are gone.
 * @param {ServiceWorker} worker @param {ServiceWorkerRegistration} registration */
function checkFiles(worker, registration) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async ({ data: state }) => {
    // This page's build may still have to be fetched, and until then Update could do nothing.
    if (state === "outdated" && !registration.waiting) await registration.update().catch(() => {});
    if (worker !== registration.active) return;
    change({ state: state === "outdated" && registration.installing ? "saving" : state });
  };
  worker.postMessage(BUILD, [port2]);
}

export async function install() {
  if (installation.state === "unavailable") return;
  if (installation.state === "failed") change({ state: "saving" });
  try {
    const { serviceWorker } = navigator;
    const known = wasSaved && (await serviceWorker.getRegistration());
    const registration = known || (await serviceWorker.register("service_worker.js"));
    const look = () => {
      const { active, installing, waiting } = registration;
      installing?.addEventListener("statechange", look);
      if (active) {
        change({ update: waiting });
        checkFiles(active, registration);
      } else if (!installing && !waiting) change({ state: "failed" });
    };
    registration.onupdatefound = look;
    look();
    // An app on the home screen may stay open for weeks.
    const lookAgain = () => {
      if (document.hidden) return;
      look();
      registration.update().catch(() => {});
    };
    document.onvisibilitychange = window.ononline = lookAgain;
  } catch {
    change({ state: "failed" });
  }
}

/** Changes to the new build, unless another tab is using the old one. */
export function applyUpdate() {
  if (!installation.update) return reload();
  navigator.serviceWorker.oncontrollerchange = reload;
  navigator.serviceWorker.onmessage = ({ data }) =>
    change({ isBlocked: data === "other tabs are open" });
  installation.update.postMessage("activate");
}
