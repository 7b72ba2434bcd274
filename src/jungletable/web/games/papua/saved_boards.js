// The boards that this browser keeps.

import { load, store } from "../../storage/local_storage.js";
import { t } from "../../ui/text/messages.js";
import { facts } from "./facts.js";

/** @typedef {{id: number, name: string, letters: string}} SavedBoard */

/** The editor draws boards somewhat too short or long as well, so that it can show the fault. */
export const drawnLengths = () => ({ least: facts.shortest - 4, most: facts.longest + 30 });
const EXAMPLE = "ssssooocoogooocoossss";

/** The letters of a typed board, if it can be drawn. @param {unknown} typed */
export function drawable(typed) {
  const letters = String(typed).normalize("NFKC").toLowerCase().replaceAll(" ", "");
  const { least, most } = drawnLengths();
  return letters.match(`^[${facts.spaces}]{${least},${most}}$`)?.[0];
}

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

/** Whether a board is stored just like this. Another tab may have changed it.
 * @param {SavedBoard | undefined} board */
export const isStored = (board) =>
  savedBoards().some(
    ({ id, name, letters }) => id === board?.id && name === board.name && letters === board.letters,
  );

/** @param {number} id */
export const isFree = (id) => savedBoards().every((board) => board.id !== id);

/** @param {number} id */
export const deleteBoard = (id) => store("papua.boards", others(id));

/** @param {string} letters @param {string} name which gets a number if it is taken
 * @returns {SavedBoard} */
export function newBoard(letters, name = "") {
  const boards = savedBoards();
  const id = (boards.at(-1)?.id ?? 0) + 1;
  const isTaken = name && boards.some((board) => board.name === name);
  return { id, name: isTaken ? `${name} ${id}` : name, letters };
}

/** The board that was chosen or edited last. @param {SavedBoard[]} boards */
const latest = (boards) => boards.find(({ id }) => id === load("papua.chosen", 0)) ?? boards.at(0);

/** What "Your own" starts with. */
export const ownLetters = () => latest(savedBoards())?.letters ?? EXAMPLE;

/** A position or a table knows its board only by the letters. @param {unknown} letters */
export const boardWith = (letters) =>
  latest(savedBoards().filter((board) => board.letters === letters));
