// Reads the page's address, and leaves the browser that is built into the LINE app.

import { setAddress } from "../../ui/navigation.js";

/** LINE opens such a link in the phone's real browser. Its own has separate storage. */
export const REAL_BROWSER = "?openExternalBrowser=1";
const AFTER_LINK = /[\s.,;:!?)\]>"'。、！？）」』]/;

/** The parts after the #, without the punctuation that a sentence has put after the link. */
export function addressParts() {
  const letters = [...decoded(location.hash)];
  const end = letters.findLastIndex((letter) => !AFTER_LINK.test(letter)) + 1;
  return letters.slice(0, end).join("").split("/").slice(1);
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const isInsideLine = () => /\bLine\//.test(navigator.userAgent);

/** Asks LINE, once, to reopen in the real browser a link that lacks the marker. */
export function leaveLine() {
  if (isInsideLine() && location.search !== REAL_BROWSER)
    location.replace(REAL_BROWSER + location.hash);
}

/** An invitation names its table in the query too, for the preview. Left in the address bar, that
 * would go out with every link that is copied from there later. */
export function dropInvitation() {
  if (!new URLSearchParams(location.search).has("invite")) return;
  const marker = location.search.endsWith(REAL_BROWSER.slice(1)) ? REAL_BROWSER : "";
  setAddress(location.pathname + marker + location.hash);
}
