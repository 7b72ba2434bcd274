// The calls for hints, analysis, reviews and lessons. None of them changes anything.

/** @import { Article, BasePosition, Board, CheckedRecord, CoachVerdict, Decision, Exercise, Hint, LessonCard, Options, Outline, Puzzles, Reply, TacticCard, WhyNot } from "./types.js" */
/** @import { Token } from "./tables.js" */
import { request, stream } from "./transport.js";

/** @typedef {{record: string, at?: number, move?: string}} OnBoard a record, after `at` moves */
/** @typedef {{game: string, kind: "lessons" | "tactics" | "puzzles", number: number}} ExerciseId */
/** @typedef {(depth: number, receive: (part: Outline | Decision | {ahead: number}) => void, signal: AbortSignal) => Promise<void>} ReviewStream */

/** Without an `encoding` it is detected. @param {File} file @returns {Promise<CheckedRecord>} */
export const readRecord = (file, encoding = "") =>
  request(`records?${new URLSearchParams({ name: file.name, encoding })}`, { body: file });

/** @param {string} id @param {Token} token @param {string[]} [hand] at a real table
 * @returns {Promise<Hint>} */
export const hintAtTable = (id, token, hand) =>
  request(`tables/${id}/hint`, { token, body: { hand } });

/** @param {string} id @param {Token} token @param {string} move @returns {Promise<CoachVerdict>} */
export const askCoach = (id, token, move) =>
  request(`tables/${id}/hint`, { token, body: { move } });

/** @param {string} id @param {Token} token @param {string[]} line @param {string[]} [hand]
 * @returns {Promise<Reply | null>} */
export const replyAtTable = async (id, token, line, hand) =>
  (await request(`tables/${id}/hint`, { token, body: { reply_to: line, hand } })).reply;

/** @param {string} id @param {Token} token @param {string} move @returns {Promise<WhyNot>} */
export const whyNotAtTable = (id, token, move) =>
  request(`tables/${id}/why`, { token, body: { move } });

/** @param {string} id @param {Token} token @returns {ReviewStream} */
export const reviewTable = (id, token) => (depth, receive, signal) =>
  stream(`tables/${id}/review`, { token, body: { depth, tell_wait: true }, signal }, receive);

/** @param {OnBoard} body @returns {Promise<Board>} */
export const fetchBoard = (body) => request("board", { body });

/** @param {OnBoard} body @returns {Promise<Hint>} */
export const hintOnBoard = (body) => request("board/hint", { body });

/** @param {OnBoard} body @param {string[]} line @returns {Promise<Reply | null>} */
export const replyOnBoard = async (body, line) =>
  (await request("board/hint", { body: { ...body, reply_to: line } })).reply;

/** @param {OnBoard} body @param {string[]} line @returns {Promise<CoachVerdict>} */
export const judgeOnBoard = (body, line) => request("board/hint", { body: { ...body, line } });

/** @param {OnBoard} body @returns {Promise<WhyNot>} */
export const whyNotOnBoard = (body) => request("board/why", { body });

/** @param {string} record @returns {ReviewStream} */
export const reviewRecord = (record) => (depth, receive, signal) =>
  stream("board/review", { body: { record, depth, tell_wait: true }, signal }, receive);

/** @param {string} game @param {string} name @returns {Promise<Article>} */
export const fetchArticle = (game, name) => request(`teaching/${game}/articles/${name}`);

/** @param {string} game @returns {Promise<{cards: LessonCard[]}>} */
export const fetchLessons = (game) => request(`teaching/${game}/lessons`);

/** @param {string} game @returns {Promise<{cards: TacticCard[]}>} */
export const fetchTactics = (game) => request(`teaching/${game}/tactics`);

/** @param {string} game @returns {Promise<Puzzles>} */
export const fetchPuzzles = (game) => request(`teaching/${game}/puzzles`);

/** @param {ExerciseId} id @param {string[]} moves @returns {Promise<Exercise>} */
export const tryExercise = ({ game, kind, number }, moves) =>
  request(`teaching/${game}/${kind}/${number}`, { body: { moves } });

/** About the last of the moves. @param {ExerciseId} id @param {string[]} moves
 * @returns {Promise<WhyNot>} */
export const whyNotInExercise = ({ game, kind, number }, moves) =>
  request(`teaching/${game}/${kind}/${number}/why`, { body: { moves } });

/** @param {string} game @param {string} name @param {object} given */
const useTool = (game, name, given) =>
  request(`teaching/${game}/tools/${name}`, { body: { given } });

/** Adds up a score pad, whose shape is the game's own. @param {string} game @param {object} body */
export const addUpPad = (game, body) => useTool(game, "pad", body);

/** What leaves and joins the box for a game with cardboard. @param {string} game @param {object} body */
export const fetchSetUp = (game, body) => useTool(game, "set-up", body);

/** The start of a game.
 * @param {string} game @param {number} [players] @param {Options} [options] @returns {Promise<Board>} */
export const fetchNewBoard = (game, players, options) =>
  request("board/new", { body: { game, players, options } });

/** The text of a move that may be illegal, to ask why not.
 * @param {string} game @param {object} fields @returns {Promise<string>} */
export const writeMove = (game, fields) => useTool(game, "write-move", fields);

/** Skips the rest of the turn under way, in a position that is being edited.
 * @template {BasePosition} P @param {P} position @returns {Promise<P>} */
export const endTurn = (position) => useTool(position.game, "end-turn", position);

/** Gives a position that is being edited other options, and the pieces that go with them.
 * @template {BasePosition} P @param {P} position @param {Options} options @returns {Promise<P>} */
export const changeOptions = (position, options) =>
  useTool(position.game, "change-options", { position, options });
