// Stores each online table's status, such as "your turn", for the list on the first page.

/** @import { Table, TableUpdate } from "../../client/types.js" */
import { fetchTable } from "../../client/tables.js";
import { keepSeat, noteTable, savedTable } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";

/** The most pressing thing. @param {Table | TableUpdate} table @param {Record<number, string>} tokens */
function statusOf({ status, to_move, seats, request, awaited, timed_out }, tokens) {
  /** @param {number[]} among */
  const isOwn = (among) => among.some((seat) => seat in tokens && !seats[seat].level);
  if (status === "waiting") return "gathering";
  if (!Object.keys(tokens).length) return "watching";
  if (request?.waiting.some((seat) => seat in tokens)) return "asked";
  if (isOwn(awaited)) return "rematch";
  if (to_move !== null && isOwn([to_move])) return "turn";
  return isOwn(timed_out) ? "late" : "others";
}

/** @param {Table | TableUpdate} table @param {boolean} hasChat whether the host allows it */
export async function noteStatus(table, hasChat) {
  const { id, seats, winners, chat_lines, to_move: toMove, deadline } = table;
  const saved = savedTable(id);
  if (!saved?.isOnline) return;
  const news = statusOf(table, saved.tokens);
  const isUnread = hasChat && !settings.muteChat && chat_lines > (saved.chatRead ?? 0);
  noteTable(id, { seats, winners, news, isDue: news === "turn", isUnread, toMove, deadline });
  if (table.rematch && !saved.hasRematch) await keepRematch(id, table.rematch).catch(() => {});
}

/** Lists a rematch among this browser's games. The old table's tokens work there.
 * @param {string} id @param {string} next */
async function keepRematch(id, next) {
  for (const token of Object.values(savedTable(id)?.tokens ?? {})) {
    const table = await fetchTable(next, { token, isQuiet: true });
    const isNew = !savedTable(next);
    keepSeat(table, token);
    if (isNew) noteTable(next, { news: "rematch" });
  }
  noteTable(id, { hasRematch: true });
}
