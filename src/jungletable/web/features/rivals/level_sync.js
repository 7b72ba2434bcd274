// Brings a player's level from their other devices.

import { fetchProgress } from "../../client/history.js";
import { historySources } from "../../storage/finished_games.js";
import { ladders, noteLevel } from "../../storage/level.js";

export async function renewLevels() {
  const sources = await historySources();
  for (const game of Object.keys(ladders)) {
    const { level, isPartial } = await fetchProgress(sources, game, true);
    if (!isPartial) noteLevel(game, level.at(-1)?.value);
  }
}
