// Keeps the first page's row of the open table in step with it.

/** @import { Table, TableUpdate } from "../../client/types.js" */
import { noteTable, savedTable } from "../../storage/saved_tables.js";
import { noteState } from "../../storage/table_state.js";

/** @param {Table | TableUpdate} table @param {boolean} hasChat whether the host allows it */
export function noteStatus(table, hasChat) {
  const saved = savedTable(table.id);
  if (saved?.isUnopened) noteTable(table.id, { isUnopened: false });
  // Only a summary says whether a finished game changed any rating.
  const rated = table.winners ? Boolean(saved?.rated) : table.rated;
  noteState({ ...table, rated, chat_lines: hasChat ? table.chat_lines : 0 });
}
