// Brings this browser's lists of tables and tournaments up to date with their back ends.

/** @import { News, Summary, TableNews } from "../client/types.js" */
/** @import { Numbers } from "../client/news.js" */
/** @import { SavedTable } from "./saved_tables.js" */
import { can, isKeptHere } from "../client/abilities.js";
import { NoAnswer, Refused } from "../client/errors.js";
import { fetchLocalNews, fetchNews } from "../client/news.js";
import { KEY } from "../client/players.js";
import { fetchTable } from "../client/tables.js";
import { noteGone } from "./gone_tables.js";
import { currentPlayer, keepOwnSeat, loadPlayer, playerKey } from "./player.js";
import {
  forgetTable,
  isRemoved,
  keepSeat,
  listTable,
  noteTable,
  savedTable,
  savedTables,
} from "./saved_tables.js";
import { forgetTournament, noteTournament, savedTournaments } from "./saved_tournaments.js";
import { hasEnded, noteState, tablesByUrgency } from "./table_state.js";
import { noteBoard, savedBoards } from "./thumbnails.js";
import { heldLinks } from "./tournament_links.js";

const IDS_AT_ONCE = 300; // a server takes no more
const RECENT = 30; // of the games that have ended, the latest are followed too

/** @typedef {{isWhole?: boolean, changed?: () => void}} Asking `isWhole` asks about old games too */

/** The most wanted first. A table that is gone may return with a backup, but a closed one never.
 * @param {boolean} local @param {Asking} asking */
function followed(local, { isWhole }) {
  const tables = tablesByUrgency().filter(
    ({ id, isClosed }) => isKeptHere(id) === local && !isClosed,
  );
  const ended = isWhole
    ? tables.filter(hasEnded)
    : tables.filter(({ winners, news }) => winners && news !== "gone").slice(0, RECENT);
  return [...tables.filter((table) => !hasEnded(table)), ...ended];
}

/** @param {SavedTable[]} tables */
const unlistedRematches = (tables) =>
  tables.flatMap(({ rematch, hasRematch, news }) =>
    rematch && !hasRematch && news !== "gone" ? rematch : [],
  );

/** Asks until every table is answered for, and also about those that the answers lead to.
 * @param {string[]} ids @param {Asking} asking
 * @param {(tables: Numbers) => Promise<TableNews & Partial<News>>} ask */
async function follow(ids, { changed, isWhole }, ask) {
  const [met, waiting] = [new Set(ids), new Set(ids)];
  do {
    const some = [...waiting].slice(0, IDS_AT_ONCE);
    const boards = savedBoards();
    /** @param {SavedTable} table */
    const isKnown = ({ id, news, winners }) =>
      news !== "gone" && (!isWhole || winners || news === "gathering" || id in boards);
    const known = new Map(
      savedTables().map((table) => [table.id, isKnown(table) ? table.number : undefined]),
    );
    const answer = await ask(Object.fromEntries(some.map((id) => [id, known.get(id) ?? -1])));
    const { tables, gone, closed, has_more, unlisted = [], created = [] } = answer;
    for (const table of tables) await takeSummary(table, created.includes(table.id));
    noteGone(gone, closed);
    changed?.();
    const answered = has_more ? [...tables.map(({ id }) => id), ...gone, ...closed] : some;
    for (const id of answered) waiting.delete(id);
    const listed = tables.flatMap(({ id }) => savedTable(id) ?? []);
    const own = unlisted.filter((id) => !known.has(id) && !isRemoved(id));
    for (const id of [...own, ...unlistedRematches(listed)]) {
      if (!met.has(id)) waiting.add(id);
      met.add(id);
    }
  } while (waiting.size);
}

/** @param {Summary} table @param {boolean} isCreator */
async function takeSummary(table, isCreator) {
  const { id, winners, chat_lines } = table;
  const [known, own] = [savedTable(id), currentPlayer()?.id];
  const earlier = savedTables().find(({ rematch, hasRematch }) => rematch === id && !hasRematch);
  if (known || !isRemoved(id)) {
    if (earlier) await keepGuestSeats(earlier, id);
    keepOwnSeat(table);
    if (own && table.reserved.includes(own)) listTable(table);
  }
  if (earlier) noteTable(earlier.id, { hasRematch: true });
  if (isCreator) noteTable(id, { creator: KEY });
  if (!known && earlier) noteTable(id, { isUnopened: true });
  if (!known && winners) noteTable(id, { seen: Number.MAX_SAFE_INTEGER, chatRead: chat_lines });
  /** @param {Pick<SavedTable, "seats">} at */
  const isSeated = (at) => at.seats.some(({ player }) => own && player === own);
  // The player has left the waiting room, perhaps on another device.
  if (known && isSeated(known) && !isSeated(table) && !known.creator) forgetTable(id);
  noteState(table);
  noteBoard(table);
}

/** The tokens of a table work at its rematch. @param {SavedTable} earlier @param {string} id */
async function keepGuestSeats({ tokens }, id) {
  for (const token of Object.values(tokens).filter((one) => one !== KEY)) {
    try {
      keepSeat(await fetchTable(id, { token, isQuiet: true }), token);
    } catch (error) {
      if (!(error instanceof Refused) || error.status >= 500) throw error;
    }
  }
}

/** @param {Numbers} tables */
async function askServer(tables) {
  const listed = savedTournaments();
  const tournaments = Object.fromEntries(listed.map(({ id, number }) => [id, number ?? -1]));
  const entrants = Object.fromEntries(
    listed.map(({ id }) => [id, heldLinks(id).flatMap(({ entrant }) => entrant ?? [])]),
  );
  const news = await fetchNews({ tables, tournaments, entrants }, playerKey());
  const own = currentPlayer();
  if (news.player?.id !== own?.id || news.player?.name !== own?.name) await loadPlayer();
  news.tournaments.toReversed().forEach(noteTournament);
  news.gone_tournaments.forEach(forgetTournament);
  return news;
}

/** Says whether all was answered. What was not stays as it was. @param {Asking} asking */
export async function loadServerNews(asking = {}) {
  const tables = followed(false, asking);
  if (!can.playOnline || !(tables.length || currentPlayer() || savedTournaments().length))
    return true;
  const ids = [...tables.map(({ id }) => id), ...unlistedRematches(tables)];
  return follow(ids, asking, askServer).then(() => true, unanswered);
}

/** Likewise, for the app's own tables. @param {Asking} asking */
export async function loadLocalNews(asking = {}) {
  const ids = can.playOffline ? followed(true, asking).map(({ id }) => id) : [];
  return !ids.length || follow(ids, asking, fetchLocalNews).then(() => true, unanswered);
}

/** @param {unknown} error */
function unanswered(error) {
  if (error instanceof Refused || error instanceof NoAnswer) return false;
  throw error;
}
