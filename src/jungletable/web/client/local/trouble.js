// What keeps the app from going on, until the player does something about it.

import { within } from "../errors.js";

/** The name of the folder that this build's files are in. */
export const BUILD = new URL(".", import.meta.url).pathname.split("/").at(-2) ?? "";

export const trouble = Object.assign(new EventTarget(), {
  /** Whether a file is missing because the host has a newer build in this one's place. */
  isReplaced: false,
  /** Whether the browser has stopped answering for the stored games. */
  isStorageLost: false,
});

/** @param {"isReplaced" | "isStorageLost"} name @param {boolean} value */
export function noteTrouble(name, value) {
  if (trouble[name] === value) return;
  trouble[name] = value;
  trouble.dispatchEvent(new Event("change"));
}

/** After a file has failed to come. It renews the browser's copy of the page, for a reload. */
export async function lookForNewBuild() {
  const asking = fetch(location.href, { cache: "reload" }).then((got) => got.text());
  const page = await within(asking).catch(() => "");
  const [published] = page.match(/app-[0-9a-f]{12}/) ?? [];
  if (published && published !== BUILD) noteTrouble("isReplaced", true);
}
