// The ladders of rivals, and the player's level on each. The level is worked out from their
// finished games, so what is stored here is only the last answer.

/** @import { Catalogue } from "../client/types.js" */
import { load, store } from "./local_storage.js";

/** Filled when the page starts. @type {Catalogue["games"]} */
export const ladders = {};

/** @param {string | null | undefined} level of a bot */
export const isRival = (level) =>
  Object.values(ladders).some(({ rivals }) => rivals.includes(level ?? ""));

/** In rungs from 0. Before there was a ladder, a player chose a level by name. @param {string} game */
export function levelIn(game) {
  const { rivals, named_rungs } = ladders[game];
  const chosen = rivals.indexOf(named_rungs[load("settings", { level: "" }).level]);
  return Number(load(`level.${game}`, Math.max(0, chosen))) || 0;
}

/** @param {string} game @param {number | null | undefined} level */
export const noteLevel = (game, level) =>
  typeof level === "number" && store(`level.${game}`, level);

/** @param {string} game */
export const rivalFor = (game, level = levelIn(game)) =>
  ladders[game].rivals[Math.max(0, Math.round(level))] ?? ladders[game].rivals[0];
