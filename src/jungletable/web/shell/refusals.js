// The server's refusals, in words for players.

/** @import { Refusal } from "./types.js" */

/** @param {Refusal} refusal */
export const playerWords = (refusal) => refusal.message;
