// The frame of the player's screen and the leaderboard.

/** @import { Markup } from "../../ui/types.js" */
import { page } from "../frame/page.js";

/** @param {string} title @param {Markup} sections */
export const playerPage = (title, sections) =>
  page({ place: "me", title, kind: "player-page" }, sections);
