// The tables of this browser, with the tokens of their seats.

/** @import { Advice, Card, PlannedSeat, Player, Table } from "../client/types.js" */
import { isKeptHere } from "../client/abilities.js";
import { load, store } from "./local_storage.js";

const MAX_REMOVED = 1000;

/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {string} game
 * @property {Table["options"]} [options]
 * @property {PlannedSeat[]} seats
 * @property {Record<number, string>} tokens by seat
 * @property {number} seen how many steps have been shown
 * @property {number} touched when it was last open here, in ms
 * @property {number} [playedAt] when its last move was made, in ms
 * @property {number} [number] of the entry that the last summary was about
 * @property {number} [resultNumber] likewise, for the result in `finished_games.js`
 * @property {string | null} [name]
 * @property {boolean} [rated]
 * @property {string} [deal] the text that fixes its draws and rolls
 * @property {string} [challenge] the address of a friend's challenge on that deal
 * @property {string} [challengeSent] its moves, once it has been sent as a challenge itself
 * @property {string | null} [link] the id of the game by link that it is this device's table of
 * @property {number} [sharedAt] its `playedAt` when a link last held all of it
 * @property {boolean} [real] whether it is played with cardboard
 * @property {string[]} [colours] of such a table's seats
 * @property {boolean} [explains] whether such a table explains each thing as it first happens
 * @property {string} [handIn] the address at which a tournament takes its result
 * @property {number} [quarters] how often its board is turned on this screen
 * @property {number[] | null} winners
 * @property {string} [creator] the token that fills and frees seats
 * @property {boolean} [isOnline] whether someone plays from another device
 * @property {boolean} [isDue] whether such a table waits for this one's move
 * @property {number | null} [toMove] whose move it is there
 * @property {number | null} [deadline] of that move, in Unix time
 * @property {string} [news] its status; see `table_state.js`
 * @property {boolean} [isClosed] whether it is gone because someone closed it
 * @property {boolean} [isHeld] whether the step after `seen` waits for a tap
 * @property {{advice: Advice, label: string, start: number}} [plan] a hint that is being followed
 * @property {number} [chatRead] how many lines of chat have been seen
 * @property {boolean} [isUnread]
 * @property {number} [heard] the number of the last request whose outcome was shown
 * @property {boolean} [isClaimed] whether its seat has been offered to this browser's player
 * @property {string | null} [rematch] the id of the next table
 * @property {boolean} [hasRematch] whether its rematch has been listed
 * @property {boolean} [isUnopened] whether it is a rematch that someone else has begun
 * @property {string} [owner] the player whom a game of the app's own is sent to when it ends
 * @property {string | null} [sentAs] the id of its copy on the server, or null if that refused it
 * @property {Record<number, string | undefined>} [reissued] tokens made here for others' seats
 */

/** The latest first. @returns {SavedTable[]} */
export const savedTables = () => load("tables", []);

/** @param {string} id */
export const savedTable = (id) => savedTables().find((table) => table.id === id);

/** The token whose secrets a review may show. A shared device has none, as anyone may be looking.
 * @param {string} id */
export function studyToken(id) {
  const tokens = Object.values(savedTable(id)?.tokens ?? {});
  return tokens.length === 1 ? tokens[0] : undefined;
}

/** @param {string} id */
const others = (id) => savedTables().filter((table) => table.id !== id);

/** A game of the app's own belongs to whoever was signed in when it began. @param {SavedTable} table */
export function saveTable(table) {
  const isNew = isKeptHere(table.id) && !savedTable(table.id);
  const owner = isNew ? load("player", /** @type {Player | null} */ (null))?.id : table.owner;
  store("tables", [{ ...table, owner }, ...others(table.id)]);
}

/** @param {string} id */
export const forgetTable = (id) => store("tables", others(id));

/** @returns {string[]} */
const removedIds = () => load("removed", []);

/** Forgets a table, and keeps the server's news from listing it again. @param {string} id */
export function removeTable(id) {
  forgetTable(id);
  store("removed", [...removedIds(), id].slice(-MAX_REMOVED));
}

/** @param {string} id */
export const isRemoved = (id) => removedIds().includes(id);

/** @param {string} id @param {Partial<SavedTable>} changes */
export function updateTable(id, changes) {
  const table = savedTable(id);
  if (table) saveTable({ ...table, ...changes, touched: Date.now() });
}

/** Unlike `updateTable`, this leaves the table in its place in the list.
 * @param {string} id @param {Partial<SavedTable>} changes */
export const noteTable = (id, changes) =>
  store(
    "tables",
    savedTables().map((table) => (table.id === id ? { ...table, ...changes } : table)),
  );

/** Lists a table at which someone plays from another device, unless it is listed.
 * @param {Pick<Card, "id" | "game" | "options" | "seats">} table */
export function listTable({ id, game, options, seats }) {
  const unplayed = { tokens: {}, seen: 0, winners: null, touched: Date.now(), isOnline: true };
  if (!savedTable(id)) saveTable({ id, game, options, seats, ...unplayed });
}

/** A row's state depends on its seats, so it is asked for again.
 * @param {Table} table as the token sees it @param {string} token */
export function keepSeat(table, token) {
  const { id, options, seat } = table;
  if (seat === null) return;
  listTable(table);
  const tokens = { ...savedTable(id)?.tokens, [seat]: token };
  updateTable(id, { options, tokens, isOnline: true, number: undefined });
}

/** @param {string} id @param {string} token one that the server no longer knows */
export function dropSeat(id, token) {
  const kept = Object.entries(savedTable(id)?.tokens ?? {}).filter(([, own]) => own !== token);
  noteTable(id, { tokens: Object.fromEntries(kept), number: undefined });
}

/** @param {string} id @param {number} seat someone else's @param {string | undefined} token */
export const noteReissue = (id, seat, token) =>
  noteTable(id, { reissued: { ...savedTable(id)?.reissued, [seat]: token } });
