// Becoming a player, signing in, and taking this browser's seats into the player.

/** @import { SavedTable } from "../../storage/saved_tables.js" */
import { isKeptHere } from "../../client/abilities.js";
import { Refused } from "../../client/errors.js";
import { KEY, makePlayer, renamePlayer, signIn } from "../../client/players.js";
import { claimForPlayer } from "../../client/tables.js";
import { loadServerNews } from "../../storage/news.js";
import { currentPlayer, loadPlayer, playersName, playersSeat } from "../../storage/player.js";
import { noteTable, savedTables } from "../../storage/saved_tables.js";
import { claimGuestGames, guestGames, waitingGames } from "../../storage/sent_games.js";
import { sentences, t } from "../../ui/text/messages.js";

/** @type {Promise<void> | undefined} */
let becoming;

/** @param {() => Promise<unknown>} enter a call that sets the cookie */
async function enterBy(enter) {
  await loadPlayer(); // another tab may have done it, or a try whose answer was lost
  if (currentPlayer()) return;
  await enter();
  await loadPlayer();
  if (!currentPlayer()) throw new Error(t("page.player.no_cookies"));
}

/** A player stays as they are, unless the host has removed their name.
 * @param {string | null | undefined} name */
export async function becomePlayer(name) {
  if (playersName()) return;
  if (!name?.trim()) throw new Error(t("page.friends.name_first"));
  if (currentPlayer()) return renamePlayer(name).then(loadPlayer);
  becoming ??= enterBy(() => makePlayer(name)).finally(() => {
    becoming = undefined;
  });
  await becoming; // so that a second tap makes no second player
}

/** @param {string} code */
export async function signInWith(code) {
  if (!code.trim()) throw new Error(t("page.player.code_first"));
  await enterBy(() => signIn(code));
  await loadServerNews();
}

/** @param {SavedTable} table */
const seatToClaim = ({ tokens, seats }) =>
  playersSeat(Object.keys(tokens).map((seat) => ({ ...seats[Number(seat)], seat: Number(seat) })));

/** The server's tables at which this browser sits as a guest. */
const guestSeats = () =>
  savedTables()
    .filter(({ real }) => !real)
    .filter((table) => {
      const { id, tokens, seats, news, isClaimed } = table;
      const seat = seatToClaim(table);
      if (seat === undefined || isKeptHere(id) || isClaimed || news === "gone") return false;
      return tokens[seat] !== KEY && !seats[seat].player;
    });

/** With the app's own games against bots. */
export const guestTables = () => [...guestSeats(), ...guestGames()];

/** Gives the words for how it went. */
export async function claimGuestTables() {
  const refused = (await claimGuestSeats()) + (await claimGuestGames());
  const waiting = waitingGames().length;
  const exceptions = sentences([
    refused ? t("page.player.not_taken", { count: refused }) : "",
    waiting ? t("page.player.taken_later", { count: waiting }) : "",
  ]);
  return exceptions || t("page.player.taken");
}

/** Gives how many could not be taken, because they are gone or someone else's. */
async function claimGuestSeats() {
  let refused = 0;
  for (const table of guestSeats()) {
    const { id, tokens } = table;
    const seat = seatToClaim(table) ?? 0;
    try {
      await claimForPlayer(id, tokens[seat], KEY);
      if (Object.keys(tokens).length === 1) noteTable(id, { tokens: { [seat]: KEY } });
    } catch (error) {
      if (!(error instanceof Refused) || error.status === 503 || error.code === "club.no_key")
        throw error;
      refused++;
    }
    noteTable(id, { isClaimed: true });
  }
  return refused;
}
