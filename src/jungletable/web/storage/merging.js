// Adds the stored values of a backup to this browser's. Nothing that is here is lost.

/** @import { Imported } from "../client/local/transfer.js" */
/** @import { SavedTable } from "./saved_tables.js" */
import { can, isKeptHere } from "../client/abilities.js";
import { KEY } from "../client/players.js";
import { canonical } from "../client/same_json.js";
import { load, store } from "./local_storage.js";
import { currentPlayer } from "./player.js";
import { KEPT } from "./saved_reviews.js";
import { savedTables } from "./saved_tables.js";
import { LISTED } from "./saved_tournaments.js";
import { areUsable } from "./settings.js";

/** @param {any} value */
export const isObject = (value) => value?.constructor === Object;

/** @param {(item: any) => unknown} fits @returns {(value: any) => boolean} */
const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);

/** @param {string} key */
const having = (key) => listOf((item) => typeof item?.[key] === "string");

const areTables = listOf(
  (one) => typeof one?.id === "string" && listOf(isObject)(one.seats) && isObject(one.tokens),
);

/** A followed game's holds only what its host changed. @param {any} one */
const isRealResult = (one) =>
  typeof one?.id === "string" &&
  listOf((name) => typeof name === "string")(one.names ?? []) &&
  [one.places, one.scores].every((numbers) => listOf(Number.isFinite)(numbers ?? [])) &&
  (!one.game || (one.names && one.places && Number.isFinite(one.at)));

/** @param {(item: any) => unknown} identity @returns {(own: any[], added: any[]) => any[]} */
const joinBy = (identity) => (own, added) => {
  const known = new Set(own.map(identity));
  return [...own, ...added.filter((item) => !known.has(identity(item)))];
};

/** @param {object} own @param {object} added */
const joinKeys = (own, added) => ({ ...added, ...own });

/** Each device numbers its own boards. @param {any[]} own @param {any[]} added */
function joinBoards(own, added) {
  const last = Math.max(0, ...own.map(({ id }) => id));
  const numbered = added.map((board, index) => ({ ...board, id: last + index + 1 }));
  return joinBy(({ name, letters }) => canonical([name, letters]))(own, numbered);
}

/** By the start of a key: the shape of its value, and how that joins the one that is here.
 * Under any other key, such as a score pad's, a value that is here stays.
 * @type {[RegExp, (value: any) => boolean, (own: any, added: any) => unknown][]} */
const KINDS = [
  [
    /^settings$/,
    (value) => isObject(value) && areUsable(value),
    (own, added) => joinKeys(added, own),
  ],
  [/^(progress\.|pending$|practice$)/, isObject, joinKeys],
  [/^(helped\.|dailies\.|people$|days\.|removed$)/, Array.isArray, joinBy(canonical)],
  [/^attempts\./, listOf(Array.isArray), joinBy(canonical)],
  [/^real_results$/, listOf(isRealResult), joinBy(({ id }) => id)],
  [/^entrants\./, having("given"), joinBy(({ given }) => given)],
  [/^papua\.boards$/, having("letters"), joinBoards],
  [
    /^tournaments$/,
    having("id"),
    (own, added) => joinBy(({ id }) => id)(own, added).slice(0, LISTED),
  ],
  [
    /^reviews$/,
    (value) => isObject(value) && Object.values(value).every(listOf(isObject)),
    (own, added) => Object.fromEntries(Object.entries(joinKeys(own, added)).slice(-KEPT)),
  ],
];

/** Who is signed in is the cookie's to say, and a backup holds none. `addGames` takes the last two. */
const LEFT_OUT = [
  "player",
  "learner",
  "push",
  "recovery_offered",
  "thumbnails",
  "tables",
  "results",
];

/** @param {string} key */
const kindOf = (key) => KINDS.find(([pattern]) => pattern.test(key));

/** Whether the page can work with these values. @param {Record<string, any>} values */
export const isSound = (values) =>
  areTables(values.tables ?? []) &&
  isObject(values.results ?? {}) &&
  Object.entries(values).every(
    ([key, value]) => value === null || (kindOf(key)?.[1](value) ?? true),
  );

/** All but the games. @param {Record<string, any>} values */
export function addValues(values) {
  for (const [key, value] of Object.entries(values)) {
    if (value === null || LEFT_OUT.includes(key)) continue;
    const own = load(key, null);
    store(key, own === null ? value : (kindOf(key)?.[2](own, value) ?? own));
  }
}

/** Lists a backup's games with their results. Counts those, and those that cannot be opened here:
 * a player's who is not signed in, and a server's at an address that has none.
 * @param {{tables?: SavedTable[], results?: Record<string, any>, player?: {id: string}}} values
 * @param {Map<string, Imported>} imported */
export function addGames({ tables, results, player }, imported) {
  const counts = { count: 0, ofPlayer: 0, ofServer: 0 };
  const rows = new Map(savedTables().map((row) => [row.id, row]));
  /** @type {Record<string, unknown>} */
  const kept = load("results", {});
  const isSignedIn = Boolean(player) && player?.id === currentPlayer()?.id;
  for (const row of tables ?? []) {
    const { id = row.id, isAhead = false } = imported.get(row.id) ?? {};
    if (!isKeptHere(id) && !can.playOnline) counts.ofServer++;
    else if (Object.values(row.tokens).includes(KEY) && !isSignedIn) counts.ofPlayer++;
    else {
      counts.count++;
      const [own, added] = [rows.get(id), { ...row, id }];
      if (added.creator === KEY && !isSignedIn) added.creator = undefined;
      const isNewer = !own || isAhead || (!isKeptHere(id) && isFurther(added, own));
      const [newer, older] = isNewer ? [added, own] : [own, added];
      const tokens = { ...added.tokens, ...own?.tokens };
      rows.set(id, {
        ...newer,
        tokens,
        owner: newer.owner ?? older?.owner,
        sentAs: newer.sentAs ?? older?.sentAs,
      });
      const result = results?.[row.id];
      if (result && (isNewer || !kept[id] || hasAccuracy(result))) kept[id] = result;
    }
  }
  // A game that the app has sent to its player is listed once.
  for (const { sentAs } of rows.values()) if (sentAs) rows.delete(sentAs);
  store(
    "tables",
    [...rows.values()].sort((one, other) => other.touched - one.touched),
  );
  store("results", kept);
  return counts;
}

/** @param {{accuracy?: number | null}} result */
const hasAccuracy = ({ accuracy }) => typeof accuracy === "number";

/** @param {SavedTable} one @param {SavedTable} other */
const isFurther = (one, other) => Boolean(one.winners) && !other.winners;
