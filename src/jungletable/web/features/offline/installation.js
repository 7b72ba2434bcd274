// Keeps the app for use offline, and offers a new build when one has arrived.

import { redraw } from "../../ui/screen.js";

export const installation = {
  /** "unavailable" is for plain HTTP and for private windows, which allow no service worker.
   * @type {"unavailable" | "saving" | "failed" | "ready"} */
  state: navigator.serviceWorker?.controller
    ? "ready"
    : "serviceWorker" in navigator
      ? "saving"
      : "unavailable",
  /** A new build that waits until no page of the old one is open. @type {ServiceWorker | null} */
  update: null,
  /** Whether other tabs have kept the new build from starting. */
  isBlocked: false,
  /** The browser's offer to add the app to the home screen. @type {{prompt(): void} | null} */
  offer: null,
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  change({ offer: /** @type {any} */ (event) });
});
addEventListener("appinstalled", () => change({ offer: null }));

/** @param {Partial<typeof installation>} changes */
function change(changes) {
  Object.assign(installation, changes);
  redraw();
}

export async function install() {
  if (installation.state === "unavailable") return;
  if (installation.state === "failed") change({ state: "saving" });
  const failed = () => installation.state === "saving" && change({ state: "failed" });
  try {
    const registration = await navigator.serviceWorker.register("service_worker.js");
    const look = () => {
      const { active, installing, waiting } = registration;
      installing?.addEventListener("statechange", look);
      if (active) change({ state: "ready", update: waiting });
      else if (!installing && !waiting) failed();
    };
    registration.addEventListener("updatefound", look);
    look();
    // An app on the home screen may stay open for weeks.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
  } catch {
    failed();
  }
}

/** Changes to the new build, unless another tab is using the old one. */
export function applyUpdate() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.onmessage = () => change({ isBlocked: true });
  installation.update?.postMessage("activate");
}
