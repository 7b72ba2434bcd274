// The one path through a game: lessons, a first game, tactics and puzzles.

/** @import { LessonCard, TacticCard } from "../../client/types.js" */
/** @import { IconName } from "../../ui/icons.js" */
import { attemptsIn, puzzleLevel } from "../../storage/puzzle_history.js";
import { savedTables } from "../../storage/saved_tables.js";
import { hasEnded } from "../../storage/table_state.js";
import { t } from "../../ui/text/messages.js";
import { progressIn } from "../lessons/progress.js";

/**
 * @typedef {object} PathStep
 * @property {string} name
 * @property {IconName} sign
 * @property {string} title
 * @property {string} note
 * @property {number} share how much of it is done, from 0 to 1
 * @property {boolean} isBegun
 * @property {string | (() => void)} target its list, or what a tap does
 * @property {{label: string, target: string | (() => void)}} next
 */

/** @param {string} game @param {LessonCard[]} cards @returns {PathStep} */
function lessons(game, cards) {
  const [done, base] = [progressIn(game), cards.filter((card) => !card.module)];
  const open = base.filter(({ id }) => !done[id]);
  const counts = { count: base.length - open.length, all: base.length };
  return {
    name: "lessons",
    sign: "learn",
    title: t("page.study.lessons"),
    note: t("page.learn.done", counts),
    share: counts.count / counts.all,
    isBegun: counts.count > 0,
    target: `#/learn/${game}`,
    next: { label: (open[0] ?? base[0]).title, target: `#/learn/${game}/next` },
  };
}

/** @param {string} game @param {boolean} hasPlayed @param {() => void} play @returns {PathStep} */
function firstGame(game, hasPlayed, play) {
  const running = savedTables().find(
    (table) => table.game === game && Object.keys(table.tokens).length && !hasEnded(table),
  );
  const target = running && !hasPlayed ? `#/table/${running.id}` : play;
  const note = running ? t("page.learn.under_way") : t("page.learn.first_game_note");
  return {
    name: "first-game",
    sign: "die",
    title: t("page.learn.first_game"),
    note: hasPlayed ? t("page.learn.played") : note,
    share: Number(hasPlayed),
    isBegun: hasPlayed || Boolean(running),
    target,
    next: { label: t("page.learn.first_game"), target },
  };
}

/** @param {string} game @param {TacticCard[]} cards @returns {PathStep} */
function tactics(game, cards) {
  const done = progressIn(game);
  const open = cards.filter(({ id }) => !done[id]);
  const [all, left] = [cards, open].map((some) => new Set(some.map(({ lesson }) => lesson)).size);
  const { title, lesson } = open[0] ?? cards[0];
  return {
    name: "tactics",
    sign: "target",
    title: t("page.tactics.title"),
    note: t("page.learn.done", { count: all - left, all }),
    share: 1 - left / all,
    isBegun: open.length < cards.length,
    target: `#/tactics/${game}`,
    next: { label: title, target: `#/tactics/${game}/${lesson}` },
  };
}

/** They have no end, and anyone may try the day's puzzle, so they never count as begun.
 * @param {string} game @returns {PathStep} */
function puzzles(game) {
  const level = t("page.puzzles.level_short", { level: puzzleLevel(game) });
  return {
    name: "puzzles",
    sign: "puzzle",
    title: t("page.study.puzzles"),
    note: attemptsIn(game).length ? level : t("page.learn.puzzles_note"),
    share: 0,
    isBegun: false,
    target: `#/puzzles/${game}`,
    next: { label: t("page.learn.a_puzzle"), target: `#/puzzles/${game}/next` },
  };
}

/** Someone who has skipped ahead is not sent back, but a game does not cut the lessons short.
 * @param {string} game @param {{lessons: LessonCard[], tactics: TacticCard[], hasPlayed: boolean}} known
 * @param {() => void} play starts a first game */
export function pathOf(game, known, play) {
  const steps = [
    lessons(game, known.lessons),
    firstGame(game, known.hasPlayed, play),
    tactics(game, known.tactics),
    puzzles(game),
  ];
  const isInLessons = steps[0].isBegun && steps[0].share < 1 && !steps[2].isBegun;
  const furthest = isInLessons ? 0 : steps.findLastIndex((step) => step.isBegun);
  return { steps, current: steps.find((step, at) => at >= furthest && step.share < 1) ?? steps[0] };
}
