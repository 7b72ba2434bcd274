// Who this browser's player is, and their seats among its tables. The cookie is the truth: what is
// stored here only serves while the server cannot be reached.

/** @import { Card, Player } from "../client/types.js" */
import { can } from "../client/abilities.js";
import { fetchSession, KEY } from "../client/players.js";
import { load, store } from "./local_storage.js";
import {
  forgetTable,
  listTable,
  noteTable,
  savedTable,
  savedTables,
  updateTable,
} from "./saved_tables.js";
import { renewTournaments } from "./saved_tournaments.js";
import { changeSettings } from "./settings.js";

/** What the server has put in place of a name or a line that the host removed. */
export const REMOVED = "***";

/** Null for a guest. @returns {Player | null} */
export const currentPlayer = () => (can.signIn ? load("player", null) : null);

/** Whether the player has to choose a new name before they sit down anywhere. */
export const needsNewName = () => currentPlayer()?.name === REMOVED;

/** The name to fill in, if there is one. */
export const playersName = () => (needsNewName() ? undefined : currentPlayer()?.name);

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
  if (!can.signIn) return;
  const { player } = await fetchSession();
  if (player?.id === currentPlayer()?.id && player?.name === currentPlayer()?.name) return;
  if (player?.id !== currentPlayer()?.id) {
    for (const { id, tokens, creator, news } of savedTables()) {
      const isReserved = news === "rematch" && !Object.keys(tokens).length;
      if (isReserved || Object.values(tokens).includes(KEY)) forgetTable(id);
      else if (creator === KEY) noteTable(id, { creator: undefined });
    }
    renewTournaments();
  }
  store("player", player);
  changeSettings({ name: playersName() ?? "" });
}

/** Lists the player's seat at this table, if they have one. Says whether that is news.
 * @param {Card} table */
export function keepOwnSeat(table) {
  const { id, options, seats } = table;
  const own = currentPlayer()?.id;
  const seat = own ? seats.findIndex(({ player }) => player === own) : -1;
  const known = savedTable(id)?.tokens ?? {};
  if (seat < 0 || seat in known) return false;
  const others = Object.entries(known).filter(([, token]) => token !== KEY);
  const tokens = { ...Object.fromEntries(others), [seat]: KEY };
  const isOnline = seats.some(({ kind }, number) => kind === "human" && number !== seat);
  listTable(table);
  updateTable(id, { options, seats, tokens, isOnline, number: undefined });
  return true;
}
