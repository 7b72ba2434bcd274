// Puts a hint's reasons and chances into words.

/** @import { Advice, MoveFact } from "../client/types.js" */
/** @import { GameSession } from "./types.js" */
import { listed, percent, sentences, signed, t } from "../ui/text/messages.js";

const MAX_FACTS = 4;

/** @param {Pick<GameSession, "name">} session @param {MoveFact[]} facts */
export function factWords(session, facts) {
  const parts = facts
    .slice(0, MAX_FACTS)
    .map((fact) => t(fact.code, { ...fact, name: session.name(fact.seat ?? 0) }));
  const words = listed(parts);
  return words && t("page.study.sentence", { words: words[0].toUpperCase() + words.slice(1) });
}

/** @param {Pick<GameSession, "name">} session @param {Advice} advice */
export function adviceWords(session, { reasons, chance, lead }) {
  const outlook =
    lead === null
      ? t("page.study.chance", { chance: percent(chance) })
      : t("page.study.chance_lead", {
          chance: percent(chance),
          lead: signed(lead),
        });
  return sentences([factWords(session, reasons), outlook]);
}
