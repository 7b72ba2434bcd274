// The plans that a table starts from, before its player changes them.

/** @import { Catalogue, Options, PlannedSeat } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { GAMES } from "../../games/index.js";
import { ladders, rivalFor } from "../../storage/level.js";
import { settings } from "../../storage/settings.js";
import { upTo } from "../../ui/geometry.js";
import { heldPlan } from "./held_plan.js";
import { lastChoice } from "./last_choice.js";

/** One person, first, and rivals at their level.
 * @param {string} game @param {number} players @returns {PlannedSeat[]} */
const usualSeats = (game, players) =>
  upTo(players).map((seat) =>
    seat ? { kind: "bot", level: rivalFor(game) } : { kind: "human", name: settings.name },
  );

/** @param {Plan} plan @param {string} level for all its bots @returns {Plan} */
export const against = (plan, level) => ({
  ...plan,
  seats: plan.seats.map((seat) => (seat.kind === "bot" ? { ...seat, level } : seat)),
});

/** @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export function usualPlan(catalogue, game) {
  const { usual_players, defaults } = catalogue.games[game];
  const options = { ...defaults, ...GAMES[game].usualOptions };
  return { game, options, seats: usualSeats(game, usual_players) };
}

/** Against the weakest bots. @param {Catalogue} catalogue @param {string} game @returns {Plan} */
export const firstPlan = (catalogue, game) =>
  against(usualPlan(catalogue, game), rivalFor(game, 0));

/** A plan with another number of players.
 * @param {Plan} plan @param {number} players @returns {Plan} */
export function resized(plan, players) {
  const person = plan.real || plan.seats.every(({ kind }) => kind === "human") ? PERSON : undefined;
  const added = plan.seats.some((seat) => seat.isRemote) ? FRIEND : person;
  const bot = plan.seats.findLast(({ kind }) => kind === "bot");
  const seats = usualSeats(plan.game, players).map(
    (seat, index) => plan.seats[index] ?? added ?? bot ?? seat,
  );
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
  return { game, options: { ...plan.options, ...options }, seats: usualSeats(game, players) };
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
 * @param {{game: string, players: number, names: string[], seats: string[]}} record @returns {PlannedSeat[]} */
export function recordedSeats({ game, players, names, seats }) {
  return usualSeats(game, players).map((usual, seat) => {
    const name = names[seat] || usual.name;
    if (!seats[seat]) return { ...usual, name };
    if (seats[seat] === "human") return { kind: "human", name };
    const { rivals, named_rungs } = ladders[game];
    const level = named_rungs[seats[seat]] ?? seats[seat];
    return { kind: "bot", level: rivals.includes(level) ? level : rivalFor(game) };
  });
}
