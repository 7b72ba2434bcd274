// The choice of a board in the set-up, by its picture.

/** @import { Options } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
import { segments, select } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { guard, html, nothing } from "../../vendor/lit.js";
import { drawBoard } from "./board/board.js";
import { layOut } from "./board/layout.js";
import { facts } from "./facts.js";
import {
  boardName,
  boardWith,
  chooseBoard,
  drawable,
  ownLetters,
  savedBoards,
} from "./saved_boards.js";

const SHAPE = 1.35; // width to height

/** @param {string} board its letters */
const picture = (board) =>
  guard([board], () => {
    const layout = layOut(board.length, SHAPE);
    const { x, y, width, height } = layout.bounds;
    return html`<svg class="papua-cover" viewBox="${x} ${y} ${width} ${height}" aria-hidden="true"
      >${drawBoard({ pieces: [] }, { board, groups: [] }, layout)}</svg>`;
  });

/** @param {unknown} letters @param {(letters: string) => void} setBoard */
function savedChoice(letters, setBoard) {
  const [boards, chosen] = [savedBoards(), boardWith(letters)];
  if (!boards.length) return nothing;
  const choices = boards.map((board, index) => [String(index), boardName(board)]);
  if (!chosen) choices.push(["-1", t("page.papua.unsaved_board")]);
  /** @param {string} index */
  function choose(index) {
    chooseBoard(boards[Number(index)].id);
    setBoard(boards[Number(index)].letters);
  }
  const index = boards.findIndex(({ id }) => id === chosen?.id);
  return html`<div class="toggle"><span>${t("page.papua.which_board")}</span>
    ${select(t("page.papua.which_board"), choices, String(index), choose)}</div>`;
}

/** @param {Options} values @param {(values: Options) => void} change
 * @param {(address: string) => void} [edit] */
export function boardPicker(values, change, edit) {
  const kind = Object.hasOwn(facts.boards, String(values.board)) ? String(values.board) : "own";
  const own = (kind === "own" && drawable(values.board)) || ownLetters();
  /** @type {[string, Markup][]} */
  const boards = Object.entries({ ...facts.boards, own }).map(([name, letters]) => [
    name,
    html`${picture(letters)}${t(`page.papua.board.${name}`)}`,
  ]);
  /** @param {string} board */
  const setBoard = (board) => change({ ...values, board });
  const editor = `#/edit/papua/${own}`;
  /** A form that cannot go along stays open in its own tab. @param {Event} event */
  function draw(event) {
    if (!edit) return;
    event.preventDefault();
    edit(editor);
  }
  const drawing = html`${savedChoice(values.board, setBoard)}
    <a class="button" href=${editor} target=${edit ? nothing : "_blank"} @click=${draw}>${t("page.papua.draw_board")}</a>`;
  return html`
    <div class="board-picker">
      ${segments(t("page.papua.board_option"), boards, kind, (name) => setBoard(name === "own" ? own : name))}
      <p class="note">${t(`page.papua.board_note.${kind}`)}</p>
    </div>
    ${kind === "own" ? drawing : nothing}`;
}
