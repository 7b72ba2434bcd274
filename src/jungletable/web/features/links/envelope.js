// What a link between friends holds after its #. It is a stored format, defined in `docs/contributors/links.md`.
// All but its body can be read without the engine, so that the page can show it at once.

/** @import { Challenge, LinkedGame, Options } from "../../client/types.js" */
import { toBytes, toLetters } from "../../client/base64url.js";

const VERSION = 1;
const MAX_LETTERS = 6000;

/** @typedef {{game: string, from: number, names: string[], body: string, sketch: Iterable<number>}} Common */
/** @typedef {Common & {kind: "turn", options: Options, id: string, redealt: number[], due: number, round: number}} TurnLink */
/** @typedef {Common & {kind: "deal", options: Options, deal: string, levels: string[], helped: boolean}} DealLink */
/** @typedef {TurnLink | DealLink | (Common & {kind: "puzzle" | "position"})} Link */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {(item: any) => boolean} fits @returns {(value: any) => boolean} */
const perSeat = (fits) => (value) => Array.isArray(value) && value.length <= 6 && value.every(fits);
/** @param {unknown} value */
const areOptions = (value) => value?.constructor === Object;

const COMMON = { kind: isText, game: isText, from: Number.isInteger, names: perSeat(isText) };
/** The head's fields in their order, each with its check.
 * @type {Record<string, Record<string, (value: any) => boolean>>} */
const HEADS = {
  turn: {
    ...COMMON,
    options: areOptions,
    id: isText,
    redealt: perSeat(Number.isInteger),
    due: Number.isInteger,
    round: Number.isInteger,
  },
  deal: {
    ...COMMON,
    options: areOptions,
    deal: isText,
    levels: perSeat(isText),
    helped: (value) => typeof value === "boolean",
  },
  puzzle: COMMON,
  position: COMMON,
};

/** FNV-1a. It finds accidents, and proves nothing. @param {string} text */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (const letter of text) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return (sum >>> 0).toString(36).padStart(7, "0");
}

/** @param {Link} link */
export function wrap(link) {
  const head = Object.keys(HEADS[link.kind]).map((key) => link[/** @type {keyof Link} */ (key)]);
  const inside = [
    toLetters(new TextEncoder().encode(JSON.stringify(head))),
    link.body,
    toLetters(link.sketch),
  ].join(".");
  const rest = `${inside}.${checksum(inside)}`;
  return `${VERSION}.${rest.length}.${rest}`;
}

/** It states its length, so whatever a sentence has stuck to its end is left off.
 * @param {string} text @returns {Link | "cut" | "changed" | "newer" | "too_long"} */
export function unwrap(text) {
  if (Number.parseInt(text, 10) > VERSION) return "newer";
  const [start, length] = text.match(/^1\.(\d+)\./) ?? [];
  if (!start) return /^(1\.?\d*)?$/.test(text) ? "cut" : "changed";
  if (Number(length) > MAX_LETTERS) return "too_long";
  const rest = text.slice(start.length, start.length + Number(length));
  const [head, body, sketch, sum = ""] = rest.split(".");
  if (sum !== checksum([head, body, sketch].join(".")))
    return /^[\w-]{7}/.test(sum) ? "changed" : "cut";
  try {
    const values = JSON.parse(new TextDecoder().decode(toBytes(head)));
    const fields = Object.entries(HEADS[values[0]]);
    /** @type {any} */
    const link = Object.fromEntries(fields.map(([key], at) => [key, values[at]]));
    const isSound = fields.every(([key, fits]) => fits(link[key])) && link.from in link.names;
    return isSound ? /** @type {Link} */ ({ ...link, body, sketch: toBytes(sketch) }) : "changed";
  } catch {
    return "changed";
  }
}

/** @param {TurnLink} link @returns {LinkedGame} */
export const gameIn = ({ id, game, options, names, body, redealt }) => ({
  id,
  game,
  options,
  names,
  moves: body,
  redealt,
});

/** @param {DealLink} link @returns {Challenge} */
export const challengeIn = ({ game, options, deal, levels, body, helped }) => ({
  game,
  options,
  deal,
  levels,
  moves: body,
  helped,
});
