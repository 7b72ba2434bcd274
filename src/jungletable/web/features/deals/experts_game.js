// What the strongest rival makes of a player's seat and deal.

/** @import { ListedGame, TableUpdate } from "../../client/types.js" */
/** @import { Parting, Result } from "../review/side_by_side.js" */
import { Refused } from "../../client/errors.js";
import { deleteLocalTable, fetchRecordText, openTable, watchTable } from "../../client/tables.js";
import { ladders } from "../../storage/level.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";
import { findParting } from "../review/side_by_side.js";

/** @typedef {Result & {parting: Parting}} Comparison */

/** @param {string} id @returns {Promise<TableUpdate>} */
const endOf = (id) =>
  new Promise((resolve, reject) => {
    /** @param {TableUpdate} table */
    function receive(table) {
      if (table.status !== "over") return;
      live.close();
      resolve(table);
    }
    const live = watchTable(id, undefined, receive, () => {
      if (live.state === "refused") reject(new Error(live.refusal));
    });
  });

/** Its game is played at a table of bots, which the app deletes again.
 * @param {ListedGame} own @returns {Promise<Comparison>} */
export async function compareWithExpert(own) {
  const known = loadForTab("comparison");
  if (known?.id === own.id) return known;
  const { game, options, deal } = own;
  const seats = own.seats.map(({ level }) => ({
    kind: "bot",
    level: level ?? ladders[game].rivals.at(-1),
  }));
  const { id } = await openTable({ game, options, seats, deal }, false);
  try {
    const [{ scores, places }, record] = [await endOf(id), await fetchRecordText(id, [])];
    // Without the player's own table, the results can still be compared.
    const parting = own.is_kept
      ? await findParting(own.id, own.seat ?? 0, record).catch(unlessGone)
      : {};
    const found = { id: own.id, scores, places: places ?? [], parting };
    storeForTab("comparison", found);
    return found;
  } finally {
    deleteLocalTable(id);
  }
}

/** @param {unknown} error */
function unlessGone(error) {
  if (error instanceof Refused) return {};
  throw error;
}
