// The tournaments that this browser has seen, and the tokens of those that it organises.

/** @import { TournamentCard, TournamentNews } from "../client/types.js" */
import { load, store } from "./local_storage.js";

export const LISTED = 20; // twice as many as the server tells a player of

/** The latest first. @returns {(TournamentCard & Partial<TournamentNews>)[]} */
export const savedTournaments = () => load("tournaments", []);

/** @param {TournamentCard} tournament */
export function saveTournament({ id, name, game, status }) {
  const others = savedTournaments().filter((other) => other.id !== id);
  store("tournaments", [{ id, name, game, status }, ...others].slice(0, LISTED));
}

/** A listed one keeps its place. @param {TournamentNews} news */
export function noteTournament(news) {
  if (!savedTournaments().some(({ id }) => id === news.id)) saveTournament(news);
  store(
    "tournaments",
    savedTournaments().map((one) => (one.id === news.id ? news : one)),
  );
}

/** @param {string} id */
export const forgetTournament = (id) =>
  store(
    "tournaments",
    savedTournaments().filter((one) => one.id !== id),
  );

/** What a round wants depends on who asks, so a new player asks afresh. */
export const renewTournaments = () => savedTournaments().toReversed().forEach(saveTournament);

/** @param {string} id @returns {string | undefined} */
export const organiserToken = (id) => load(`organiser.${id}`, undefined);

/** @param {string} id @param {string} token */
export const keepOrganiserToken = (id, token) => store(`organiser.${id}`, token);
