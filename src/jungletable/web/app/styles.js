// Loads a style sheet when it is first needed.

import { isApp } from "../client/app_info.js";

/** @param {string} address */
export async function loadStyle(address) {
  if (isApp) return; // it has all the style sheets in one file
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address });
  document.head.append(link);
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
