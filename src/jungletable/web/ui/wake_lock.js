// Keeps the screen on while it lies on a table.

/** The browser lets go whenever the page is hidden. @param {AbortSignal} signal ends it */
export function stayAwake(signal) {
  async function ask() {
    if (document.hidden || !("wakeLock" in navigator)) return;
    // A phone may refuse, as when it saves power.
    // eslint-disable-next-line compat/compat -- looked for above
    const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}
