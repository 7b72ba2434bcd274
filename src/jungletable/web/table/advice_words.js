// Puts a hint's reasons and chances into words.

/** @import { Advice, Judgement, MoveFact, Reply } from "../client/types.js" */
/** @import { GameSession } from "./types.js" */
import { listed, percent, sentences, signed, t } from "../ui/text/messages.js";

const MAX_MERITS = 4;

/** @typedef {Pick<GameSession, "name">} Names */

/** @param {Names} session @param {MoveFact} fact */
const phrase = (session, fact) => t(fact.code, { ...fact, name: session.name(fact.seat ?? 0) });

/** @param {Names} session @param {MoveFact[]} facts */
export function meritWords(session, facts) {
  const merits = facts.filter((fact) => !fact.drawback).slice(0, MAX_MERITS);
  const words = listed(merits.map((fact) => phrase(session, fact)));
  return words && t("page.study.sentence", { words: words[0].toUpperCase() + words.slice(1) });
}

/** Only the main one. @param {Names} session @param {MoveFact[]} facts */
export function drawbackWords(session, facts) {
  const fact = facts.find(({ drawback }) => drawback);
  return fact ? t("page.study.drawback", { fact: phrase(session, fact) }) : "";
}

/** @param {Names} session @param {MoveFact[]} facts */
export const factWords = (session, facts) =>
  sentences([meritWords(session, facts), drawbackWords(session, facts)]);

/** @param {Advice} advice */
export function outlookWords({ chance, lead }) {
  return lead === null
    ? t("page.study.chance", { chance: percent(chance) })
    : t("page.study.chance_lead", { chance: percent(chance), lead: signed(lead) });
}

/** @param {Names} session @param {Advice} advice */
export const adviceWords = (session, advice) =>
  sentences([factWords(session, advice.reasons), outlookWords(advice)]);

/** What a turn misses or gives away. @param {Names} session @param {Judgement} judgement */
export function differenceWords(session, { misses, gives }) {
  const words = sentences([
    misses ? t("study.note.misses", { fact: phrase(session, misses) }) : "",
    gives ? t("study.note.gives", { fact: phrase(session, gives) }) : "",
  ]);
  return words || t("page.study.later_gain");
}

/** @param {Judgement} judgement */
export function costWords({ loss, points }) {
  const [chance, margin] = [Math.round(100 * loss), Math.round(points ?? 0)];
  const key = !margin
    ? "page.study.cost_chance"
    : chance
      ? "page.study.cost_both"
      : "page.study.cost_margin";
  return t(key, { chance, margin });
}

/** @param {Names} session @param {Judgement} judgement */
export const warningWords = (session, judgement) =>
  sentences([t("page.study.warning"), differenceWords(session, judgement), costWords(judgement)]);

/** @param {Names & Pick<GameSession, "table">} session @param {Reply | null} reply */
export function replyWords(session, reply) {
  if (!reply) return t("page.study.no_reply");
  const { seat, share, steps, reasons } = reply;
  const values = { ...steps[0], name: session.name(seat), share: percent(share) };
  const key =
    steps[0].type === "pass" ? "page.study.reply_pass" : `page.reply.${session.table.game}`;
  return sentences([t(key, values), meritWords(session, reasons)]);
}
