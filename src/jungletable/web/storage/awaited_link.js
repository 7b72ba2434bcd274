// A friend's link that waits while its receiver learns the game.

import { load, store } from "./local_storage.js";

/** @typedef {{address: string, game: string}} AwaitedLink */

/** @returns {AwaitedLink | null} */
export const awaitedLink = () => load("awaited_link", null);

/** @param {AwaitedLink | null} link */
export const awaitLink = (link) => store("awaited_link", link);
