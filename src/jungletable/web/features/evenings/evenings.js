// Sums up the results of real games: by evening, by person, and for each two people.

/** @import { RealResult } from "../../storage/real_results.js" */
import { dayOf } from "../../storage/days.js";
import { botName } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";

/** A game that ends before five in the morning belongs to the evening before. */
export const SMALL_HOURS = 5 * 3_600_000;

/** @typedef {{name: string, played: number, won: number, rivals: Map<string, Tally>}} Person */
/** @typedef {{name: string, ahead: number, tied: number, behind: number}} Tally */

/** A time within the date that a result's evening has. @param {RealResult} result */
export const eveningOf = ({ at }) => new Date(at - SMALL_HOURS);

/** @param {RealResult[]} results the latest first @returns {RealResult[][]} */
export function byEvening(results) {
  /** @type {Map<number, RealResult[]>} */
  const evenings = new Map();
  for (const result of results) {
    const day = dayOf(eveningOf(result));
    evenings.set(day, [...(evenings.get(day) ?? []), result]);
  }
  return [...evenings.values()];
}

/** Empty for a person who gave no name. @param {RealResult} result @param {number} seat */
function knownName({ names, levels }, seat) {
  const level = levels?.[seat];
  return level ? botName(level) : names[seat];
}

/** @param {RealResult} result @param {number} seat */
export const nameAt = (result, seat) =>
  knownName(result, seat) || t("page.seat.numbered", { number: seat + 1 });

/** The seats, the winner first. @param {RealResult} result */
export const ranked = ({ places }) =>
  [...places.keys()].sort((one, other) => places[one] - places[other]);

/** A name is one person's, in any letter case or width. @param {string} name */
const keyOf = (name) => name.normalize("NFKC").toLowerCase();

/** Those with the most wins first. @param {RealResult[]} results @returns {Person[]} */
export function peopleIn(results) {
  /** @type {Map<string, Person>} */
  const people = new Map();
  for (const result of results) {
    const seats = result.places
      .map((place, seat) => ({
        place,
        name: knownName(result, seat),
        isBot: result.levels?.[seat],
      }))
      .filter(({ name }) => name);
    for (const { name, place } of seats.filter(({ isBot }) => !isBot)) {
      const person = people.get(keyOf(name)) ?? { name, played: 0, won: 0, rivals: new Map() };
      people.set(keyOf(name), person);
      person.played++;
      if (place === 1) person.won++;
      for (const rival of seats.filter((other) => keyOf(other.name) !== keyOf(name)))
        count(person.rivals, rival.name, place - rival.place);
    }
  }
  return [...people.values()].sort(
    (one, other) => other.won - one.won || one.played - other.played,
  );
}

/** @param {Map<string, Tally>} rivals @param {string} name @param {number} placesBehind */
function count(rivals, name, placesBehind) {
  const tally = rivals.get(keyOf(name)) ?? { name, ahead: 0, tied: 0, behind: 0 };
  rivals.set(keyOf(name), tally);
  tally[placesBehind < 0 ? "ahead" : placesBehind > 0 ? "behind" : "tied"]++;
}
