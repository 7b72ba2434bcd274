// The games, by name.

/** @import { Game } from "../table/types.js" */
import { cacao } from "./cacao/index.js";
import { papua } from "./papua/index.js";

// The rest of the page never looks inside a game's positions, details and events, so their
// types are dropped here.
export const GAMES = /** @type {Record<string, Game>} */ (
  /** @type {unknown} */ ({ cacao, papua })
);
