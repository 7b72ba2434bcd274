// What the message with a link says of a turn, and of the round that follows.

/** @import { CacaoEvent, CacaoSession } from "../types.js" */
import { t } from "../../../ui/text/messages.js";
import { changesBySeat, changeWords } from "./gains.js";

/** @param {CacaoSession} session @param {number} seat @param {CacaoEvent[]} events since the last link */
export function deedWords(session, seat, events) {
  const [own, name] = [events.filter((event) => event.seat === seat), session.name(seat)];
  const sold = own.filter(({ type }) => type === "sell" || type === "sell_bars");
  const gold = sold.reduce((sum, { amount }) => sum + amount, 0);
  if (gold) return t("page.link.sold", { name, gold });
  const [[, changes] = [seat, []]] = changesBySeat(own);
  if (!changes.length) return t("page.link.played", { name });
  return t("page.cacao.gains", { name, gains: changeWords(changes) });
}

/** @param {CacaoSession} session */
export function roundOf({ table: { position }, timeline, game }) {
  const { seats, phase } = position;
  const turns = timeline.steps.filter(game.startsTurn).length;
  const left = seats.flatMap(({ hand = [], deck = [], unseen = [] }) => [
    ...hand,
    ...deck,
    ...unseen,
  ]);
  const round = Math.floor((turns - (phase ? 1 : 0)) / seats.length) + 1;
  return { round, rounds: (turns + left.length) / seats.length };
}
