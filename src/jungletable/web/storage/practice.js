// Which mistakes of one's own games have been put right.

import { load, store } from "./local_storage.js";

const KEPT = 200; // games

/** `mended` has the turns' indexes among the moves. @typedef {{all: number, mended: number[]}} Practice */

/** @returns {Record<string, Practice | undefined>} by table, the latest last */
const practices = () => load("practice", {});

/** @param {string} table */
export const practiceOf = (table) => practices()[table];

/** @param {string} table @param {Practice} practice */
export function notePractice(table, practice) {
  const others = Object.entries(practices()).filter(([id]) => id !== table);
  store("practice", Object.fromEntries([...others, [table, practice]].slice(-KEPT)));
}
