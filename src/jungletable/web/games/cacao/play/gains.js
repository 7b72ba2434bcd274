// Sums up what a move's events bring to each seat.

/** @import { CacaoEvent, CacaoSession } from "../types.js" */
import { badge } from "../../../ui/seats.js";
import { hasText, listed, signed, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { GOODS, goodIcon } from "../board/tiles.js";

/** @typedef {[good: string, change: number][]} Changes */

/** @param {CacaoEvent} event @returns {Changes} */
function gained({ type, amount, workers }) {
  const name = GOODS[type];
  if (!name) return [];
  return [[name, type === "temple" ? workers : type === "mask" ? 1 : amount]];
}

/** What an event takes from its seat. @param {CacaoEvent} event @returns {Changes} */
function spent({ type, amount, workers, cost, free }) {
  /** @type {Record<string, Changes | undefined>} */
  const prices = {
    sell: [["cacao", -workers]],
    sell_bars: [["bars", -workers]],
    cook: [["cacao", -amount]],
    irrigate: [["water", -workers]],
    overbuild: free ? [] : [["sun", -1]],
    map: [["maps", -1]],
    build: [["gold", -cost]],
  };
  return prices[type] ?? [];
}

/** @param {CacaoEvent[]} events @returns {[seat: number, changes: Changes][]} */
export function changesBySeat(events) {
  /** @type {Map<number, Map<string, number>>} */
  const seats = new Map();
  for (const event of events) {
    for (const [name, change] of [...gained(event), ...spent(event)]) {
      const totals = seats.get(event.seat) ?? new Map();
      seats.set(event.seat, totals.set(name, (totals.get(name) ?? 0) + change));
    }
  }
  return [...seats].flatMap(([seat, totals]) => {
    const changes = [...totals].filter(([, change]) => change);
    return changes.length ? [[seat, changes]] : [];
  });
}

/** @param {Changes} changes */
export const changeWords = (changes) =>
  listed(changes.map(([name, change]) => t(`page.cacao.gain.${name}`, { change: signed(change) })));

/** What would be lost for want of room, in words. @param {CacaoEvent[]} events */
function overflow(events) {
  const lost = new Set(events.filter((event) => event.lost).map((event) => GOODS[event.type]));
  return [...lost]
    .map((name) => `page.cacao.overflow.${name}`)
    .filter(hasText)
    .map((key) => t(key))
    .join(" ");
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

/** @param {CacaoEvent[]} events */
export const bringsEmperor = (events) => events.some(({ type }) => type === "emperor");
