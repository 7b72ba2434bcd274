// Which events of a step get a line in the log.

/** @import { CacaoEvent } from "../types.js" */
import { GOODS } from "../board/tiles.js";
import { gemWords } from "../modules/pieces.js";

/** In the log a seat's other work comes before these. */
const LOGGED_LAST = ["cook", "sell", "sell_bars", "farmer", "keep", "take", "mask"];

/** Work that brought nothing, or keeping or building nothing, is worth no line. @param {CacaoEvent} event */
function isEmpty({ type, amount, cacao, hut }) {
  if (type === "keep" || type === "build") return !(cacao || hut);
  return type !== "temple" && type in GOODS && !amount;
}

/** @param {CacaoEvent} event */
function worded(event) {
  if (event.free) return { ...event, type: "free_overbuild" };
  return event.gems ? { ...event, gems: gemWords(event.gems) } : event;
}

/** A player's step for the log, seat by seat, with like work added up.
 * @param {{events: CacaoEvent[]}} step */
export function logEvents({ events }) {
  /** @type {Map<string, CacaoEvent>} */
  const lines = new Map();
  for (const [index, event] of events.entries()) {
    // Resting is logged only where it was the move.
    if (isEmpty(event) || event.type === "end" || (index && event.type === "rest")) continue;
    const key = `${event.seat} ${event.type} ${event.type === "mask" ? index : ""}`;
    const line = lines.get(key);
    const sums = line && {
      amount: line.amount + event.amount,
      workers: line.workers + event.workers,
      gems: line.gems && line.gems + event.gems,
    };
    lines.set(key, { ...event, ...sums });
  }
  const seats = events.map((event) => event.seat);
  return [...lines.values()]
    .map(worded)
    .sort(
      (one, other) =>
        seats.indexOf(one.seat) - seats.indexOf(other.seat) ||
        LOGGED_LAST.indexOf(one.type) - LOGGED_LAST.indexOf(other.type),
    );
}
