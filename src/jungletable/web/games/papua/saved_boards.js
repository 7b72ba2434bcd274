// The boards that this browser keeps.

import { load, store } from "../../storage/local_storage.js";
import { t } from "../../ui/text/messages.js";

/** @typedef {{id: number, name: string, letters: string}} SavedBoard */

export const NAMED = ["island", "islet"];
/** What can be drawn. The server says which lengths can be played. */
export const DRAWN = { least: 6, most: 150 };
const DRAWABLE = new RegExp(`^[socg]{${DRAWN.least},${DRAWN.most}}$`);
const EXAMPLE = "ssssooocoogooocoossss";

/** The letters of a typed board, if it can be drawn. @param {unknown} typed */
export const drawable = (typed) =>
  String(typed).normalize("NFKC").toLowerCase().replaceAll(" ", "").match(DRAWABLE)?.[0];

/** @returns {SavedBoard[]} */
export function savedBoards() {
  const letters = load("papua.board", ""); // the one board that the first release kept
  return load("papua.boards", letters ? [{ id: 1, name: "", letters }] : []);
}

/** @param {SavedBoard} board */
export const boardName = ({ id, name }) => name.trim() || t("page.papua.own_board", { id });

/** @param {number} id */
const others = (id) => savedBoards().filter((board) => board.id !== id);

/** @param {number} id */
export const chooseBoard = (id) => store("papua.chosen", id);

/** @param {SavedBoard} board */
export function saveBoard(board) {
  const boards = [...others(board.id), board].sort((one, other) => one.id - other.id);
  store("papua.boards", boards);
  chooseBoard(board.id);
}

/** @param {number} id */
export const deleteBoard = (id) => store("papua.boards", others(id));

/** @param {string} letters @returns {SavedBoard} */
export const newBoard = (letters) => ({
  id: (savedBoards().at(-1)?.id ?? 0) + 1,
  name: "",
  letters,
});

/** The board that was chosen or edited last. @param {SavedBoard[]} boards */
const latest = (boards) => boards.find(({ id }) => id === load("papua.chosen", 0)) ?? boards.at(0);

/** What "Your own" starts with. */
export const ownLetters = () => latest(savedBoards())?.letters ?? EXAMPLE;

/** A position or a table knows its board only by the letters. @param {unknown} letters */
export const boardWith = (letters) =>
  latest(savedBoards().filter((board) => board.letters === letters));
