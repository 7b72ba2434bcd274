// One costly turn of a review: what was played beside what was better.

/** @import { Advice } from "../../client/types.js" */
/** @import { StudyView } from "../../table/study_view.js" */
/** @import { Prompt } from "../../table/types.js" */
/** @import { Review, Turn } from "./review.js" */
import { costWords, differenceWords } from "../../table/advice_words.js";
import { button } from "../../ui/controls.js";
import { percent, sentences, signed, t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { comparison } from "./comparison.js";
import { lessonLink, openPractice, TURNS_SHOWN } from "./links.js";

/**
 * @typedef {object} MistakeActions
 * @property {(index: number) => void} look
 * @property {(plan: Advice) => void} setUp
 * @property {() => void} summary
 * @property {() => void} retry
 */

/** @param {Advice} advice */
const figures = ({ chance, lead }) => [
  t("page.review.chance", { chance: percent(chance) }),
  ...(lead === null ? [] : [t("page.review.margin", { lead: signed(lead) })]),
];

/** @param {Review} review @param {Turn} turn @param {StudyView} view @param {MistakeActions} acts */
export function mistakeView(review, turn, view, acts) {
  const [best, played] = turn.advice;
  const mistakes = review.mistakes(turn.seat);
  const place = mistakes.findIndex(({ index }) => index === turn.index) + 1;
  const count = place > TURNS_SHOWN ? mistakes.length : Math.min(TURNS_SHOWN, mistakes.length);
  const isOwn = review.ownSeats.includes(turn.seat);
  /** @param {string} label @param {"better" | "worse"} kind @param {Advice} plan */
  const side = (label, kind, plan) => ({
    label,
    kind,
    plan,
    figures: figures(plan),
    open: () => acts.setUp(plan),
  });
  const over = comparison(view, [
    side(isOwn ? t("page.review.yours") : t("page.review.played"), "worse", played),
    side(t("page.review.better"), "better", best),
  ]);
  const words = sentences([differenceWords(view.session, turn), costWords(turn)]);
  const strip = html`<div class="strip difference"><p tabindex="0">${words}</p>${lessonLink(review, turn.kind)}</div>`;
  const onward =
    place < count
      ? button(t("page.study.next"), () => acts.look(mistakes[place].index), {
          primary: true,
          name: "next-mistake",
        })
      : button(t("page.review.practice_short"), () => openPractice(review), {
          primary: true,
          name: "practice",
        });
  /** @type {Prompt} */
  const prompt = {
    title: t("page.review.heading", {
      place,
      count,
      verdict: turn.verdict,
      round: review.roundOf(turn.index),
    }),
    actions: html`
      ${button(t("page.review.summary"), acts.summary, { name: "summary" })}
      ${button(t("page.study.retry"), acts.retry, { name: "retry" })}
      ${onward}`,
  };
  return { over, strip, prompt, words: sentences([prompt.title, words]) };
}
