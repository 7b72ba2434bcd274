// The set-up of a game with cardboard. It starts from the last one, since the same people meet again.

/** @import { Catalogue, TableUpdate } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { GAMES } from "../../games/index.js";
import { load, store } from "../../storage/local_storage.js";
import { knownPeople, notePeople } from "../../storage/people.js";
import { upTo } from "../../ui/geometry.js";
import { SEATS } from "../../ui/seats.js";
import { heldPlan } from "./held_plan.js";

/** @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function realPlan(catalogue, game) {
  const held = heldPlan(game);
  if (held?.real) return held;
  const { usual_players, defaults } = catalogue.games[game];
  const seats = upTo(usual_players).map((seat) => ({ kind: "human", name: knownPeople()[seat] }));
  const colours = GAMES[game].boxColours ?? [];
  const last = load(`real.${game}`, {
    options: { ...defaults, ...GAMES[game].usualOptions },
    seats,
    colours,
  });
  return /** @type {Plan} */ ({ ...last, game, real: true });
}

/** The same people in the same colours, with the second seat now first.
 * @param {TableUpdate} table @returns {Plan} */
export function nextRealPlan({ game, options, seats, colours = [] }) {
  /** @template T @param {T[]} list */
  const shifted = (list) => [...list.slice(1), ...list.slice(0, 1)];
  const planned = seats.map(({ kind, level, name }) => ({ kind, level, name }));
  return { game, options, seats: shifted(planned), colours: shifted(colours), real: true };
}

/** @param {Plan} plan */
export function rememberPlan({ game, options, seats, colours }) {
  notePeople(seats.map(({ kind, name }) => (kind === "human" && name?.trim()) || ""));
  store(`real.${game}`, { options, seats, colours });
}

/** The seats' colours and then the unused ones. @param {Plan} plan */
export const coloursOf = ({ colours = [] }) => [
  ...new Set([...colours, ...SEATS.map(({ colour }) => colour)]),
];

/** Whoever had that colour gets the seat's old one. @param {Plan} plan @param {number} seat
 * @param {string} colour */
export function withColour(plan, seat, colour) {
  const all = coloursOf(plan);
  return all.with(all.indexOf(colour), all[seat]).with(seat, colour);
}
