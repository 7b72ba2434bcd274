// What this browser is, where no test of a feature can tell. A worker may import this too.

/** Every browser on an iPhone or iPad is WebKit. Chromium's own number has long stayed at 537. */
const isWebKit = /AppleWebKit\/6/.test(navigator.userAgent);

/** WebKit on an iPhone, an iPad or a Mac. An iPad calls itself a Mac. */
export const isApple = isWebKit && /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent);

/** From iOS 26 on, Safari says that the system is 18.6 or so, and only its own version is true. */
const FROZEN = 1806;

/** As 1702 for 17.2. It is 0 if the browser does not say. */
function appleVersion() {
  const [system, safari] = [/ OS (\d+)_(\d+)/, /Version\/(\d+)\.(\d+)/].map((pattern) => {
    const [, major = 0, minor = 0] = navigator.userAgent.match(pattern) ?? [];
    return 100 * Number(major) + Number(minor);
  });
  return system && system < FROZEN ? system : Math.max(system, safari);
}

/** A WebKit whose version is unknown counts as old. @param {number} major @param {number} minor */
export const isWebKitBefore = (major, minor) =>
  isWebKit && (!isApple || appleVersion() < 100 * major + minor);

/** Whether it was opened from the home screen. On iOS the media query does not always say so. */
export const isInstalled = () =>
  /** @type {{standalone?: boolean}} */ (navigator).standalone === true ||
  matchMedia("(display-mode: standalone)").matches;
