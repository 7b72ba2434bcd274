// The games, by name.

/** @import { Game } from "../table/types.js" */
import { MissingScript } from "../client/errors.js";
import { loadStyles } from "../ui/styles.js";
import { loadLaterTexts } from "../ui/text/messages.js";
import { cacao } from "./cacao/index.js";
import { papua } from "./papua/index.js";

// The rest of the page never looks inside a game's positions, details and events, so their
// types are dropped here.
export const GAMES = /** @type {Record<string, Game>} */ (
  /** @type {unknown} */ ({ cacao, papua })
);

/** Loads a script together with all that the first page does without: the rest of each game, the
 * tables' styles and some texts. @template T @param {Promise<T>} script */
export async function withGames(script) {
  const styles = Object.keys(GAMES).map((game) => `games/${game}/style.css`);
  const scripts = Promise.all([script, ...Object.values(GAMES).map((game) => game.load())]);
  await Promise.all([
    loadStyles("app/tables.css", ...styles),
    loadLaterTexts(),
    scripts.catch((error) => {
      throw error instanceof TypeError ? new MissingScript() : error;
    }),
  ]);
  return script;
}
