// What a listed table wants of this browser. All of it is a cache of what the back end last said.

/** @import { Summary } from "../client/types.js" */
/** @import { SavedTable } from "./saved_tables.js" */
import { currentPlayer, REMOVED } from "./player.js";
import { noteTable, savedTable, savedTables } from "./saved_tables.js";
import { changeSettings, settings } from "./settings.js";

/** A table's own answers have all of it but the number.
 * @typedef {Omit<Summary, "number" | "board"> & {number?: number}} TableState */

const CALLS = ["turn", "asked", "round", "rematch", "late"];
const AFTER_END = 3 * 86_400_000; // ms for which the end, or a last word in the chat, counts as news

/** The most pressing thing. @param {TableState} table @param {SavedTable} saved */
function stateOf(table, { tokens, isUnopened }) {
  const { status, to_move, seats, request, awaited, timed_out, reserved, played } = table;
  /** @param {number[]} among */
  const isOwn = (among) => among.some((seat) => seat in tokens && !seats[seat].level);
  const kept = seats[reserved.indexOf(currentPlayer()?.id ?? "")];
  if (status === "waiting") return kept && !kept.taken ? "rematch" : "gathering";
  if (status === "over") return "over";
  if (!Object.keys(tokens).length) return "watching";
  if (request?.waiting.some((seat) => seat in tokens)) return "asked";
  if (isUnopened && !played.some((seat) => seat in tokens)) return "rematch";
  if (isOwn(awaited)) return table.tournament ? "round" : "rematch";
  if (to_move !== null && isOwn([to_move])) return "turn";
  return isOwn(timed_out) ? "late" : "others";
}

/** @param {TableState} table */
export function noteState(table) {
  const { id, name, rated, options, seats, winners, to_move: toMove, deadline, rematch } = table;
  const saved = savedTable(id);
  if (!saved) return;
  forgetRemovedName(saved, table);
  const [news, playedAt] = [stateOf(table, saved), table.played_at * 1000];
  const isStale = Boolean(winners) && Date.now() - playedAt > AFTER_END;
  noteTable(id, {
    ...{ name, rated, options, seats, winners, toMove, deadline, rematch, news, playedAt },
    link: table.link ?? undefined,
    number: table.number ?? saved.number,
    isDue: saved.isOnline && news === "turn",
    isUnread: saved.isOnline && !isStale && table.chat_lines > (saved.chatRead ?? 0),
  });
}

/** So that it is not filled in at the next table. @param {SavedTable} saved @param {TableState} now */
function forgetRemovedName({ seats, tokens }, now) {
  const isRemoved = seats.some(
    ({ name }, seat) =>
      seat in tokens && name === settings.name.trim() && now.seats[seat]?.name === REMOVED,
  );
  if (isRemoved) changeSettings({ name: "" });
}

/** @param {SavedTable} table */
export const hasEnded = ({ winners, news }) => Boolean(winners) || news === "gone";

/** Of the last move, in ms. @param {SavedTable} table */
export const dateOf = ({ playedAt, touched }) => playedAt ?? touched;

/** Whether the others in a game by link wait for what was played here. @param {SavedTable} table */
export const isUnsent = ({ link, news, playedAt, sharedAt }) =>
  Boolean(link) && ["others", "over"].includes(news ?? "") && playedAt !== sharedAt;

/** What the table wants of this browser, if anything. @param {SavedTable} table */
export function callOf(table) {
  if (isUnsent(table)) return "unsent";
  if (!table.isOnline || hasEnded(table)) return undefined;
  return CALLS.find((name) => name === (table.news ?? (table.isDue && "turn")));
}

/** @param {SavedTable} table */
export const hasNewChat = (table) =>
  Boolean(table.isUnread) && !settings.muteChat && table.news !== "gone";

/** Whether it has ended while its player was away, and not long ago. @param {SavedTable} table */
export function hasJustEnded(table) {
  const { winners, news, isOnline, touched } = table;
  if (!isOnline || Date.now() - dateOf(table) > AFTER_END) return false;
  return winners ? touched < dateOf(table) : news === "gone";
}

/** @param {SavedTable} table */
const urgency = (table) =>
  callOf(table) === "turn" ? 2 : callOf(table) || hasNewChat(table) || hasJustEnded(table) ? 1 : 0;

/** First this browser's moves: the nearest deadline, and then the game that has waited longest.
 * Then what else wants it, and then the rest, the latest first. */
export const tablesByUrgency = () =>
  savedTables().sort((one, other) => {
    if (urgency(one) !== 2 || urgency(other) !== 2)
      return urgency(other) - urgency(one) || dateOf(other) - dateOf(one);
    const [first, second] = [one, other].map(({ deadline }) => deadline ?? Number.MAX_VALUE);
    return first - second || dateOf(one) - dateOf(other);
  });
