// Finds the table that a notification is about. Its tag holds only the start of the table's id.

import { fetchMe } from "../../client/players.js";
import { currentPlayer } from "../../storage/player.js";
import { loadInvitations } from "./received.js";

/** The first page, if the table is gone. @param {string} tag */
export async function addressOfTag(tag) {
  if (!currentPlayer()) return "#/";
  const [{ tables }, { received }] = await Promise.all([fetchMe(), loadInvitations()]);
  const table = [...tables, ...received].find(({ id }) => id.startsWith(tag));
  return table ? `#/table/${table.id}` : "#/";
}
