// The player's screen and the leaderboard, by their address. They are loaded only when one is opened.

/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { leaderboardScreen } from "../features/player/leaderboard_screen.js";
import { PlayerScreen } from "../features/player/player_screen.js";
import { GAMES } from "../games/index.js";
import { loadStyle } from "./styles.js";

const styled = loadStyle("features/player/player.css");

/** @param {Catalogue} catalogue @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>} */
export async function playerScreen(catalogue, [name, what = ""]) {
  await styled;
  if (name !== "leaderboard")
    return new PlayerScreen(catalogue, name === "sign-in" ? what : undefined);
  return Object.hasOwn(GAMES, what) ? leaderboardScreen(what) : undefined;
}
