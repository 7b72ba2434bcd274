// Takes a game off the first page, after saying what that costs.

/** @import { SavedTable } from "../../storage/saved_tables.js" */
import { isKeptHere } from "../../client/abilities.js";
import { Refused } from "../../client/errors.js";
import { KEY } from "../../client/players.js";
import { closeTable, deleteLocalTable, freeSeat, resign } from "../../client/tables.js";
import { currentPlayer } from "../../storage/player.js";
import { removeTable } from "../../storage/saved_tables.js";
import { hasEnded } from "../../storage/table_state.js";
import { showError } from "../../ui/error_dialog.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";

/** A player's game is theirs on every device, so nobody is left waiting for them in it.
 * @param {SavedTable} table @returns {{cost: string, act?: () => unknown}} */
function removalOf(table) {
  const { id, seats, tokens, winners, news, creator, isOnline } = table;
  const own = seats.findIndex(
    ({ player }, seat) => tokens[seat] === KEY || (player && player === currentPlayer()?.id),
  );
  if (table.real && winners)
    return { cost: "real", act: () => isKeptHere(id) && deleteLocalTable(id) };
  if (table.link && !winners) return { cost: "link", act: () => deleteLocalTable(id) };
  if (isKeptHere(id)) {
    const isKept = table.sentAs && table.owner === currentPlayer()?.id;
    const cost = isKept ? "kept" : winners ? "local_finished" : "local";
    return { cost, act: () => deleteLocalTable(id) };
  }
  if (winners) return { cost: own < 0 ? "guest_finished" : "kept" };
  if (hasEnded(table) || !Object.keys(tokens).length) return { cost: "nothing" };
  if (own < 0 || Object.keys(tokens).length > 1) return { cost: "guest" };
  if (!isOnline) return { cost: "alone" };
  if (news !== "gathering") return { cost: "resign", act: () => resignIfPlaying(id) };
  if (creator) return { cost: "close", act: () => closeTable(id, creator) };
  return { cost: "leave", act: () => freeSeat(id, KEY, own) };
}

/** The game may have ended meanwhile, or the player may have resigned already. @param {string} id */
const resignIfPlaying = (id) =>
  resign(id, KEY).catch((error) => {
    if (!(error instanceof Refused && [404, 409].includes(error.status))) throw error;
  });

/** @param {SavedTable} table */
export function askToRemove(table) {
  const { cost, act } = removalOf(table);
  async function remove() {
    closeDialog();
    await act?.();
    removeTable(table.id);
    redraw();
  }
  const title = cost === "resign" ? t("page.home.resign_and_remove") : t("page.home.remove");
  openConfirmation(title, t(`page.home.removal.${cost}`), "forget", () =>
    remove().catch(showError),
  );
}
