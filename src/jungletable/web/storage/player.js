// Who this browser's player is, and their seats among its tables. The cookie is the truth: what is
// stored here only serves while the server cannot be reached.

/** @import { Card, Player } from "../client/types.js" */
import { hasServer } from "../client/app_info.js";
import { fetchMe, fetchSession, KEY } from "../client/players.js";
import { load, store } from "./local_storage.js";
import { forgetTable, noteTable, savedTable, savedTables, saveTable } from "./saved_tables.js";
import { changeSettings } from "./settings.js";

/** Null for a guest. @returns {Player | null} */
export const currentPlayer = () => (hasServer ? load("player", null) : null);

/** The token for a call that a guest may make too. */
export const playerKey = () => (currentPlayer() ? KEY : undefined);

/** Which of this device's seats is its player's: the only one, or the one with their name.
 * @param {{seat: number, name?: string | null}[]} here */
export function playersSeat(here) {
  const own = here.length === 1 ? here[0] : here.find(({ name }) => name === currentPlayer()?.name);
  return own?.seat;
}

/** Asks the server. If the player is no longer the same, their tables leave the list. */
export async function loadPlayer() {
  if (!hasServer) return;
  const { player } = await fetchSession();
  if (player?.id === currentPlayer()?.id && player?.name === currentPlayer()?.name) return;
  if (player?.id !== currentPlayer()?.id) {
    for (const { id, tokens, creator } of savedTables()) {
      if (Object.values(tokens).includes(KEY)) forgetTable(id);
      else if (creator === KEY) noteTable(id, { creator: undefined });
    }
  }
  store("player", player);
  changeSettings({ name: player?.name ?? "" });
}

/** Lists the player's seat at this table, if they have one. Says whether that is news.
 * @param {Card} table */
export function keepOwnSeat({ id, game, options, seats }, touched = Date.now()) {
  const own = currentPlayer()?.id;
  const seat = own ? seats.findIndex(({ player }) => player === own) : -1;
  const known = savedTable(id) ?? { id, game, seats, tokens: {}, seen: 0, winners: null };
  if (seat < 0 || seat in known.tokens) return false;
  const others = Object.entries(known.tokens).filter(([, token]) => token !== KEY);
  const tokens = { ...Object.fromEntries(others), [seat]: KEY };
  const isOnline = seats.some(({ kind }, number) => kind === "human" && number !== seat);
  saveTable({ ...known, options, seats, tokens, isOnline, touched });
  return true;
}

/** Fetches the player, and lists their unfinished tables, which another device may have begun. */
export async function loadOwnTables() {
  const me = await fetchMe();
  for (const table of me.tables.filter(({ status }) => status !== "over").reverse()) {
    if (keepOwnSeat(table, table.updated_at * 1000) && savedTable(table.id)?.isOnline) {
      const news = table.status === "waiting" ? "gathering" : table.my_move ? "turn" : "others";
      noteTable(table.id, { news, isDue: table.my_move });
    }
    if (table.is_creator) noteTable(table.id, { creator: KEY });
  }
  return me;
}
