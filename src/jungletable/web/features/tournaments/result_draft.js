// A table's result while it is being typed: the scores set the places, but keep a tie-break.

/** @import { Outcome } from "../../client/tournaments.js" */
import { t } from "../../ui/text/messages.js";

export const ABSENT = "absent";

/** `settled` is the place that was given by hand, and the score that it was given for.
 * @typedef {{name: string, place: string, score: string, hasResigned: boolean,
 *   settled?: {place: number, score: number}}} Row */

/** Takes a Japanese keyboard's digits and dashes too. @param {Row} row */
function scoreOf({ score }) {
  const plain = score
    .normalize("NFKC")
    .trim()
    .replace(/^[ー−‐]/, "-");
  return /^-?\d{1,3}$/.test(plain) ? Number(plain) : Number.NaN;
}

/** Whoever resigned is last, whatever their score. @param {Row} one @param {Row} other */
function isAhead(one, other) {
  if (one.hasResigned !== other.hasResigned) return other.hasResigned;
  if (one.hasResigned) return Number(one.place) < Number(other.place);
  const score = scoreOf(one);
  if (score !== scoreOf(other)) return score > scoreOf(other);
  const [own, others] = [one.settled, other.settled];
  return own?.score === score && others?.score === score && own.place < others.place;
}

export class ResultDraft {
  /** @param {string[]} names @param {(Outcome & {resigned?: number[]}) | null} given to start from */
  constructor(names, given) {
    /** @type {Row[]} */
    this.rows = names.map((name, seat) => ({
      name,
      place: given ? String(given.places[seat] ?? ABSENT) : "",
      score: String(given?.scores?.[seat] ?? ""),
      hasResigned: Boolean(given?.resigned?.includes(seat)),
    }));
    this.#settle();
  }

  get #present() {
    return this.rows.filter(({ place }) => place !== ABSENT);
  }

  #settle() {
    for (const row of this.#present)
      row.settled = { place: Number(row.place) || Number.NaN, score: scoreOf(row) };
  }

  /** @param {(one: Row, other: Row) => boolean} isBefore */
  #rank(isBefore) {
    const rows = this.#present;
    const places = rows.map((row) => 1 + rows.filter((other) => isBefore(other, row)).length);
    for (const [index, row] of rows.entries()) row.place = String(places[index]);
  }

  placeByScore() {
    if (!this.#present.map(scoreOf).some(Number.isNaN)) this.#rank(isAhead);
  }

  /** @param {Row} row @param {string} score */
  type(row, score) {
    row.score = score;
    this.placeByScore();
  }

  /** When someone is absent, the others move up in the same order. @param {Row} row @param {string} place */
  choose(row, place) {
    row.place = place;
    if (place !== ABSENT) this.#settle();
    else if (this.#present.some((one) => !one.place)) this.placeByScore();
    else this.#rank((one, other) => Number(one.place) < Number(other.place));
  }

  /** Two rows of which the first has more points, but not the better place. */
  get contradiction() {
    const rows = this.#present.filter(({ hasResigned }) => !hasResigned);
    return rows
      .flatMap((more) => rows.map((less) => ({ more, less })))
      .find(
        ({ more, less }) =>
          scoreOf(more) > scoreOf(less) && Number(more.place) >= Number(less.place),
      );
  }

  /** Throws if something is missing. @returns {Outcome} */
  outcome(noPlaces = t("page.tournament.places_first")) {
    const [rows, present] = [this.rows, this.#present];
    const isScored = present.some(({ score }) => score.trim());
    const bad = present.find((row) => isScored && Number.isNaN(scoreOf(row)));
    if (bad) throw new Error(t("page.tournament.bad_score", { name: bad.name }));
    if (present.some(({ place }) => !place)) throw new Error(noPlaces);
    return {
      places: rows.map(({ place }) => (place === ABSENT ? null : Number(place))),
      scores: isScored ? rows.map((row) => scoreOf(row) || 0) : null,
    };
  }
}
