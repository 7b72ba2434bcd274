/** @import { Game } from "../table/types.js" */
import { cacao } from "./cacao/index.js";
import { papua } from "./papua/index.js";

// The shell never looks inside a game's positions, details and events, so it forgets their types.
export const GAMES = /** @type {Record<string, Game>} */ (
  /** @type {unknown} */ ({ cacao, papua })
);
