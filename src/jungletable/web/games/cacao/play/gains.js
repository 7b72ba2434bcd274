// Sums up what a move's events bring to each seat.

/** @import { CacaoEvent, CacaoSession } from "../types.js" */
import { badge } from "../../../ui/seats.js";
import { listed, signed, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { GOODS, goodIcon } from "../board/tiles.js";

/** In the log a seat's other work comes before these. */
const LOGGED_LAST = ["sell", "keep"];

/** Work that brought nothing, or keeping nothing, is worth no line. @param {CacaoEvent} event */
const isEmpty = ({ type, amount, cacao }) =>
  type === "keep" ? !cacao : type !== "temple" && type in GOODS && !amount;

/** A step for the log, seat by seat, with like work added up.
 * @param {{events: CacaoEvent[]}} step */
export function logEvents({ events }) {
  if (events[0].type === "draw" || events[0].type === "reveal") return [];
  /** @type {Map<string, CacaoEvent>} */
  const lines = new Map();
  for (const [index, event] of events.entries()) {
    // Resting is logged only where it was the move.
    if (isEmpty(event) || event.type === "end" || (index && event.type === "rest")) continue;
    const key = `${event.seat} ${event.type}`;
    const line = lines.get(key);
    const sums = line && {
      amount: line.amount + event.amount,
      workers: line.workers + event.workers,
    };
    lines.set(key, { ...event, ...sums });
  }
  const seats = events.map((event) => event.seat);
  return [...lines.values()].sort(
    (one, other) =>
      seats.indexOf(one.seat) - seats.indexOf(other.seat) ||
      LOGGED_LAST.indexOf(one.type) - LOGGED_LAST.indexOf(other.type),
  );
}

/** @typedef {[good: string, change: number][]} Changes */

/** @param {CacaoEvent[]} events @returns {[seat: number, changes: Changes][]} */
function changesBySeat(events) {
  /** @type {Map<number, Map<string, number>>} */
  const seats = new Map();
  for (const { type, seat, amount, workers } of events) {
    const totals = seats.get(seat) ?? new Map();
    /** @param {string} name @param {number} change */
    const add = (name, change) =>
      seats.set(seat, totals.set(name, (totals.get(name) ?? 0) + change));
    const name = GOODS[type];
    if (name) add(name, type === "temple" ? workers : amount);
    if (type === "sell") add("cacao", -workers);
    if (type === "overbuild") add("sun", -1);
  }
  return [...seats].flatMap(([seat, totals]) => {
    const changes = [...totals].filter(([, change]) => change);
    return changes.length ? [[seat, changes]] : [];
  });
}

/** @param {Changes} changes */
const changeWords = (changes) =>
  listed(changes.map(([name, change]) => t(`page.cacao.gain.${name}`, { change: signed(change) })));

/** What would be lost for want of room, in words. @param {CacaoEvent[]} events */
function overflow(events) {
  const kinds = new Set(events.filter((event) => event.lost).map((event) => event.type));
  return [...kinds].map((type) => t(`page.cacao.overflow.${type}`)).join(" ");
}

/** @param {CacaoSession} session @param {CacaoEvent[]} events */
export function gainWords(session, events) {
  const lines = changesBySeat(events).map(([seat, changes]) =>
    t("page.cacao.gains", { name: session.name(seat), gains: changeWords(changes) }),
  );
  if (!lines.length) lines.push(t("page.cacao.no_gain"));
  return [...lines, overflow(events)].join(" ").trim();
}

/** @param {Changes} changes */
const changeIcons = (changes) =>
  changes.map(
    ([name, change]) =>
      html`<span>${name === "temples" ? `×${change}` : signed(change)}${goodIcon(name)}</span>`,
  );

/** @param {CacaoSession} session @param {CacaoEvent[]} events */
export function gainPicture(session, events) {
  const rows = changesBySeat(events).map(
    ([seat, changes]) => html`<span class="gain-row">${badge(seat)}${changeIcons(changes)}</span>`,
  );
  return html`
    <span class="gains" role="img" aria-label=${gainWords(session, events)}>
      ${rows.length ? rows : t("page.cacao.no_gain")}
      </span>
    <span aria-hidden="true">${overflow(events)}</span>`;
}

/** One seat's gains, to stand on a button. @param {CacaoEvent[]} events */
export function ownGains(events) {
  const changes = changesBySeat(events)[0]?.[1] ?? [];
  if (!changes.length) return nothing;
  const words = changeWords(changes);
  return html`<span class="gain-row" role="img" aria-label=${words}>${changeIcons(changes)}</span>`;
}
