// The tournaments that this browser has seen, and the tokens of those that it organises.

/** @import { TournamentCard } from "../client/types.js" */
import { load, store } from "./local_storage.js";

const LISTED = 10;

/** The latest first. @returns {TournamentCard[]} */
export const savedTournaments = () => load("tournaments", []);

/** @param {TournamentCard} tournament */
export function saveTournament({ id, name, game, status }) {
  const others = savedTournaments().filter((other) => other.id !== id);
  store("tournaments", [{ id, name, game, status }, ...others].slice(0, LISTED));
}

/** @param {string} id @returns {string | undefined} */
export const organiserToken = (id) => load(`organiser.${id}`, undefined);

/** @param {string} id @param {string} token */
export const keepOrganiserToken = (id, token) => store(`organiser.${id}`, token);
