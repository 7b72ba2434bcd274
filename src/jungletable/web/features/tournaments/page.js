// The frame of a tournament's screens on a phone.

/** @import { Markup } from "../../ui/types.js" */
import { page } from "../frame/page.js";

/** @param {string} title @param {string} game @param {Markup} body @param {string} [parent] */
export const tournamentPage = (title, game, body, parent) =>
  page({ place: "play", kind: "reading tournament", title, game, parent }, body);
