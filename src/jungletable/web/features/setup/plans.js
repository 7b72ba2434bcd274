// The plans that a table starts from, before its player changes them.

/** @import { Catalogue, Options, PlannedSeat } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { GAMES } from "../../games/index.js";
import { settings } from "../../storage/settings.js";
import { upTo } from "../../ui/geometry.js";
import { heldPlan } from "./held_plan.js";
import { lastChoice } from "./last_choice.js";

/** One person, first, and bots. @param {number} players @returns {PlannedSeat[]} */
const usualSeats = (players) =>
  upTo(players).map((seat) =>
    seat ? { kind: "bot", level: settings.level } : { kind: "human", name: settings.name },
  );

/** @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function usualPlan(catalogue, game) {
  const { usual_players, defaults } = catalogue.games[game];
  const options = { ...defaults, ...GAMES[game].usualOptions };
  return { game, options, seats: usualSeats(usual_players) };
}

/** Against the weakest bots. @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function firstPlan(catalogue, game) {
  const [plan, [level]] = [usualPlan(catalogue, game), catalogue.levels];
  return { ...plan, seats: plan.seats.map((seat) => (seat.level ? { ...seat, level } : seat)) };
}

/** A plan with another number of players.
 * @param {Plan} plan @param {number} players @returns {Plan} */
export function resized(plan, players) {
  const person = plan.real || plan.seats.every(({ kind }) => kind === "human") ? PERSON : undefined;
  const added = plan.seats.some((seat) => seat.isRemote) ? FRIEND : person;
  const seats = usualSeats(players).map((seat, index) => plan.seats[index] ?? added ?? seat);
  const options = GAMES[plan.game].expansions?.fitted(
    /** @type {Options} */ (plan.options),
    players,
  );
  return { ...plan, seats, options: options ?? plan.options };
}

/** The one that was left for the editor, or the usual plan with the expansions last set up.
 * @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function lastPlan(catalogue, game) {
  const held = heldPlan(game);
  if (held && !held.real) return held;
  const plan = usualPlan(catalogue, game);
  const { options, players = 0 } = lastChoice(game);
  if (!catalogue.games[game].players.includes(players)) return plan;
  return { game, options: { ...plan.options, ...options }, seats: usualSeats(players) };
}

/** @type {PlannedSeat} */
const PERSON = { kind: "human" };
/** @type {PlannedSeat} */
const FRIEND = { kind: "human", isRemote: true };

/** @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function friendsPlan(catalogue, game) {
  const plan = lastPlan(catalogue, game);
  if (plan.seats.some((seat) => seat.isRemote)) return plan;
  return { ...plan, seats: plan.seats.map((seat, index) => (index ? FRIEND : seat)) };
}

/** People in every seat. @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function sharedPlan(catalogue, game) {
  const plan = lastPlan(catalogue, game);
  return { ...plan, seats: plan.seats.map(({ name }) => ({ kind: "human", name })) };
}

/** Where a record does not say who sat in each seat, one person plays on against bots.
 * @param {Catalogue} catalogue
 * @param {{players: number, names: string[], seats: string[]}} record @returns {PlannedSeat[]} */
export function recordedSeats({ levels }, { players, names, seats }) {
  return usualSeats(players).map((usual, seat) => {
    const name = names[seat] || usual.name;
    if (!seats[seat]) return { ...usual, name };
    if (seats[seat] === "human") return { kind: "human", name };
    return { kind: "bot", level: levels.includes(seats[seat]) ? seats[seat] : settings.level };
  });
}
