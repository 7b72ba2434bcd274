// "Learn from your mistakes": a player's costly turns, as tasks.

/** @import { Review } from "./review.js" */
import { fetchBoard } from "../../client/study.js";
import { notePractice, practiceOf } from "../../storage/practice.js";
import { t } from "../../ui/text/messages.js";
import { lessonLink } from "./links.js";
import { TaskScreen } from "./task_screen.js";

const MAX_PUZZLES = 10;

/** Only one's own games are counted. @param {Review} review @param {number} seat
 * @param {number} [solved] a turn's index */
function keepPractice(review, seat, solved) {
  const { table, ownSeats } = review;
  if (!table || String(ownSeats) !== String(seat)) return;
  const all = review.mistakes(seat).slice(0, MAX_PUZZLES);
  const done = [...(practiceOf(table)?.mended ?? []), solved];
  const mended = all.map(({ index }) => index).filter((index) => done.includes(index));
  notePractice(table, { all: all.length, mended });
}

/** Opens at the first mistake that has not been put right. There is none if the seat made no mistake.
 * @param {Review} review a whole one @param {number} seat */
export async function practiceScreen(review, seat) {
  const turns = review.mistakes(seat).slice(0, MAX_PUZZLES);
  const { mended = [] } = practiceOf(review.table ?? "") ?? {};
  const number = Math.max(
    0,
    turns.findIndex(({ index }) => !mended.includes(index)),
  );
  keepPractice(review, seat);
  if (!turns.length) return undefined;
  const { record } = review.board;
  /** @type {import("./task_screen.js").Tasks} */
  const tasks = {
    record,
    turns,
    back: await review.address(),
    title: t("page.review.practice_short"),
    heading: t("page.review.practice"),
    done: t("page.review.back"),
    words: (at) => t("page.review.task", { round: review.roundOf(turns[at].index) }),
    solved: (at) => keepPractice(review, seat, turns[at].index),
    lesson: (at) => lessonLink(review, turns[at].kind),
  };
  return new TaskScreen(tasks, number, await fetchBoard({ record, at: turns[number].index }));
}
