// The boards of the running games, as a spectator sees them. It is a cache for their rows' pictures.

/** @import { Summary } from "../client/types.js" */
import { load, store } from "./local_storage.js";
import { savedTables } from "./saved_tables.js";

const KEPT = 30;

/** @returns {Record<string, Summary["board"]>} by table, the latest last */
export const savedBoards = () => load("thumbnails", {});

/** @param {Summary} table */
export function noteBoard({ id, board }) {
  const { [id]: before, ...others } = savedBoards();
  if (!before && !board) return;
  const listed = new Set(savedTables().map((table) => table.id));
  const all = Object.entries({ ...others, [id]: board });
  const wanted = all.filter(([table, shown]) => shown && listed.has(table));
  store("thumbnails", Object.fromEntries(wanted.slice(-KEPT)));
}
