// A table's record, as far as this browser may know it.

import { fetchRecordText, noteHelp } from "../client/tables.js";
import { savedTable, studyToken } from "../storage/saved_tables.js";

/** It stops before a roll that is still to be thrown here.
 * @param {string} id @param {(string | undefined)[]} tokens */
function recordFor(id, tokens) {
  const saved = savedTable(id);
  return fetchRecordText(id, tokens, saved?.isHeld ? saved.seen : undefined);
}

/** For a download, with the hands of everyone at this device. @param {string} id */
export const fetchRecord = (id) => recordFor(id, Object.values(savedTable(id)?.tokens ?? {}));

/** For a review or analysis, with only the secrets that may be on the screen. @param {string} id */
export const fetchStudyRecord = (id) => takeAdvice(id).then(() => recordFor(id, [studyToken(id)]));

/** A running game against bots says nothing of its player's level from now on. @param {string} id */
export async function takeAdvice(id) {
  const [table, token] = [savedTable(id), studyToken(id)];
  if (token && table && !table.winners && !table.isOnline)
    await noteHelp(id, token).catch(() => {});
}
