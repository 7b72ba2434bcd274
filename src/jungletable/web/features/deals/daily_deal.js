// The deal of a day: the same tiles or rolls, seat and rival for everyone.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Plan } from "../setup/types.js" */
import { ladders } from "../../storage/level.js";
import { against, usualPlan } from "../setup/plans.js";

const DAY = 86_400_000;
const THURSDAY = 3; // the first day of 1970, in a week that starts on Monday

/** At midnight UTC. @param {number} day since 1970 */
export const dateOfDay = (day) => new Date(day * DAY);

/** @param {number} day */
export const dayText = (day) => dateOfDay(day).toISOString().slice(0, 10);

/** @param {string} text such as 2027-01-31 */
export const dayIn = (text) => Date.parse(`${text}T00:00Z`) / DAY;

/** From 0 on Monday. @param {number} day */
export const weekdayOf = (day) => (day + THURSDAY) % 7;

/** @param {string} game @param {number} day */
export const dealOf = (game, day) => `${game} ${dayText(day)}`;

/** The rival grows stronger through the week. @param {string} game @param {number} day */
export function rivalOf(game, day) {
  const { rivals } = ladders[game];
  return rivals[Math.round((0.15 + 0.1 * weekdayOf(day)) * (rivals.length - 1))];
}

/** @param {Catalogue} catalogue @param {string} game @param {number} day @returns {Plan} */
export function dealPlan(catalogue, game, day) {
  const plan = against(usualPlan(catalogue, game), rivalOf(game, day));
  const [person, ...bots] = plan.seats;
  const seats = bots.toSpliced(day % plan.seats.length, 0, person);
  return { ...plan, seats, deal: dealOf(game, day) };
}
