// Sends the app's finished games against bots to their player on the club's server.

/** @import { SavedTable } from "./saved_tables.js" */
import { isKeptHere } from "../client/abilities.js";
import { NoAnswer, Refused } from "../client/errors.js";
import { sendGame } from "../client/history.js";
import { currentPlayer } from "./player.js";
import { noteTable, removeTable, savedTables } from "./saved_tables.js";

const EVERY = 2000; // ms between two looks at the list
const AFTER_FAILURE = 60_000;
const FOR_GOOD = [404, 409, 413, 422];

/** The app's own games of one person, which the server has neither taken nor refused. */
const unsent = () =>
  savedTables().filter(
    ({ id, seats, news, sentAs, real }) =>
      isKeptHere(id) &&
      !real &&
      seats.filter(({ kind }) => kind === "human").length === 1 &&
      news !== "gone" &&
      sentAs === undefined,
  );

/** Those that were begun as a guest. Nobody gets them unasked. */
export const guestGames = () => unsent().filter(({ owner }) => !owner);

/** Those of the player's that are unfinished, or have not got through yet. */
export const waitingGames = () =>
  unsent().filter(({ owner }) => owner && owner === currentPlayer()?.id);

/** @param {SavedTable} table @returns {Promise<boolean>} whether the server took it */
async function send({ id }) {
  try {
    const sentAs = await sendGame(id);
    noteTable(id, { sentAs });
    removeTable(sentAs); // this device lists its own, which works offline
    return true;
  } catch (error) {
    if (!(error instanceof Refused && FOR_GOOD.includes(error.status))) throw error;
    noteTable(id, { sentAs: null });
    return false;
  }
}

/** @type {Promise<{refused: number, isDone: boolean}> | undefined} */
let sending;

async function sendAll() {
  const next = () => waitingGames().find(({ winners }) => winners);
  let refused = 0;
  try {
    for (let table = next(); table; table = next()) refused += Number(!(await send(table)));
  } catch (error) {
    if (!(error instanceof Refused || error instanceof NoAnswer)) throw error;
  }
  return { refused, isDone: !next() };
}

/** What does not get through waits for the next call. */
export function sendFinishedGames() {
  sending ??= sendAll().finally(() => {
    sending = undefined;
  });
  return sending;
}

/** Makes a guest's games the player's. Gives how many the server refused. */
export async function claimGuestGames() {
  for (const { id } of guestGames()) noteTable(id, { owner: currentPlayer()?.id });
  return (await sendFinishedGames()).refused;
}

/** For as long as the page is open. */
export function keepSendingGames() {
  let failedAt = 0;
  addEventListener("online", () => {
    failedAt = 0;
  });
  setInterval(async () => {
    if (Date.now() - failedAt < AFTER_FAILURE || !currentPlayer()) return;
    if (!(await sendFinishedGames()).isDone) failedAt = Date.now();
  }, EVERY);
}
