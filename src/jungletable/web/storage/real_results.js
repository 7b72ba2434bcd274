// The results of games with cardboard: typed in, from the pad, or followed. A followed game's is
// its table's, and only what the host has changed is stored here.

/** @import { FinishedGame } from "../client/types.js" */
import { canonical } from "../client/same_json.js";
import { keptResults } from "./finished_games.js";
import { load, store } from "./local_storage.js";
import { savedTables } from "./saved_tables.js";

/**
 * @typedef {object} RealResult
 * @property {string} id a followed game's is its table's
 * @property {string} game
 * @property {FinishedGame["options"]} options
 * @property {number} at in ms
 * @property {string[]} names empty for a bot, or for someone who gave none
 * @property {(string | null)[]} [levels] of the bots
 * @property {string[]} [colours]
 * @property {number[]} places
 * @property {number[] | null} scores
 * @property {boolean} [isFollowed]
 * @property {boolean} [isKept] whether its table can still be opened
 * @property {number[]} [ours] the app's scores, where the host counted others
 */

const KEY = "real_results";
const CHANGEABLE = /** @type {const} */ (["at", "names", "places", "scores"]);

/** @returns {(Partial<RealResult> & {id: string})[]} */
const stored = () => load(KEY, []);

/** @returns {RealResult[]} */
function followed() {
  const kept = keptResults();
  return savedTables().flatMap(({ id, real, colours, winners, news }) => {
    const result = kept[id];
    if (!real || !winners || !result) return [];
    const { game, options, ended_at, seats } = result;
    const hasScores = seats.some(({ parts }) => Object.keys(parts).length);
    return {
      ...{ id, game, options, colours, isFollowed: true, isKept: news !== "gone" },
      at: ended_at * 1000,
      names: seats.map(({ name, level }) => (level ? "" : (name ?? ""))),
      levels: seats.map(({ level }) => level),
      places: seats.map(({ place }) => place),
      scores: hasScores ? seats.map(({ score }) => score) : null,
    };
  });
}

/** The latest first. @returns {RealResult[]} */
export function realResults() {
  const own = new Map(stored().map((one) => [one.id, one]));
  const ofTables = followed().map((result) => {
    const changes = own.get(result.id);
    const differs = changes?.scores && canonical(changes.scores) !== canonical(result.scores);
    return { ...result, ...changes, ours: (differs && result.scores) || undefined };
  });
  const typed = /** @type {RealResult[]} */ (stored().filter(({ game }) => game));
  return [...ofTables, ...typed].sort((one, other) => other.at - one.at);
}

/** @param {string} id */
export const realResult = (id) => realResults().find((one) => one.id === id);

/** @param {RealResult} result */
export function saveResult(result) {
  const { id } = result;
  const before = followed().find((one) => one.id === id);
  const changes = CHANGEABLE.filter((key) => canonical(result[key]) !== canonical(before?.[key]));
  const changed = Object.fromEntries(changes.map((key) => [key, result[key]]));
  store(KEY, [
    ...stored().filter((one) => one.id !== id),
    result.isFollowed ? { ...changed, id } : result,
  ]);
}

/** @param {string} id */
export const deleteResult = (id) =>
  store(
    KEY,
    stored().filter((one) => one.id !== id),
  );
