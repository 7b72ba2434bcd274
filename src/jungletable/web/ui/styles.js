// Loads a style sheet when it is first needed.

import { isApp } from "../client/app_info.js";
import { NoAnswer } from "../client/errors.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** One that did not arrive is asked for again the next time. @param {string} href */
function loadStyle(href) {
  const loading =
    asked.get(href) ??
    new Promise((onload, reject) => {
      const link = Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href,
        onload,
      });
      link.onerror = () => {
        asked.delete(href);
        link.remove();
        reject(new NoAnswer());
      };
      document.head.append(link);
    });
  asked.set(href, loading);
  return loading;
}

/** The app has them all in one file. @param {string[]} addresses */
export const loadStyles = (...addresses) => Promise.all(isApp ? [] : addresses.map(loadStyle));
