// Me, the player's screen and the leaderboard, by their address. They are loaded only when one is opened.

import { can } from "../client/abilities.js";
import { meScreen } from "../features/me/me_screen.js";
/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { leaderboardScreen } from "../features/player/leaderboard_screen.js";
import { PlayerScreen } from "../features/player/player_screen.js";
import { GAMES } from "../games/index.js";
import { loadStyles } from "../ui/styles.js";

/** @param {Catalogue} catalogue @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>} */
export async function playerScreen(catalogue, [name, what = ""]) {
  await loadStyles("features/player/player.css", "features/me/me.css");
  if (name === "me") return meScreen(catalogue);
  if (!can.signIn) return undefined;
  if (name !== "leaderboard")
    return new PlayerScreen(catalogue, name === "sign-in" ? what : undefined);
  return Object.hasOwn(GAMES, what) ? leaderboardScreen(what) : undefined;
}
