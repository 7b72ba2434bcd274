// All that the rest of the page knows of Papua.

/** @import { Options } from "../../client/types.js" */
/** @import { Game } from "../../table/types.js" */
/** @import { Details, PapuaEvent, Position } from "./types.js" */
import { settings } from "../../storage/settings.js";
import { segments, select, toggle, typed } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { drawBoard } from "./board/board.js";
import { layOut } from "./board/layout.js";
import { sprites } from "./board/sprites.js";
import { facts } from "./facts.js";
import {
  boardName,
  boardWith,
  chooseBoard,
  drawable,
  ownLetters,
  savedBoards,
} from "./saved_boards.js";

const SAMPLE = {
  position: {
    pieces: [
      [0, 5],
      [0, 4, 11],
      [0, 2],
      [0, 6, 10],
    ],
  },
  details: {
    board: "ssooooocgoocss",
    groups: [
      [4, 6],
      [10, 11],
    ],
  },
};
const SAMPLE_LAYOUT = layOut(SAMPLE.details.board.length, 2.3);

const ROLLS = ["roll", "opening_roll"];

function cover() {
  const { x, y, width, height } = SAMPLE_LAYOUT.bounds;
  return html`
    <svg class="cover papua-cover" viewBox="${x} ${y - 10} ${width} ${height + 20}" 
      aria-hidden="true">
      ${drawBoard(SAMPLE.position, SAMPLE.details, SAMPLE_LAYOUT)}
    </svg>`;
}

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
 * @param {number} _ @param {(address: string) => void} [edit] */
function options(values, change, _, edit) {
  const kind = facts.boards.find((name) => name === values.board) ?? "own";
  /** @type {[string, string][]} */
  const boards = [...facts.boards, "own"].map((name) => [name, t(`page.papua.board.${name}`)]);
  /** @param {string} board */
  const setBoard = (board) => change({ ...values, board });
  const note = html`<p class="note">${t(`page.papua.board_note.${kind}`)}</p>`;
  const editor = `#/edit/papua/${drawable(values.board) ?? ownLetters()}`;
  /** A form that cannot go along stays open in its own tab. @param {Event} event */
  function draw(event) {
    if (!edit) return;
    event.preventDefault();
    edit(editor);
  }
  const own = html`
    ${savedChoice(values.board, setBoard)}
    <a class="button" href=${editor} target=${edit ? nothing : "_blank"} @click=${draw}>${t("page.papua.draw_board")}</a>
    <div>${note}
      <input type="text" class="letters" aria-label=${t("page.papua.letters")} .value=${live(values.board)}
        autocapitalize="off" autocomplete="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => setBoard(typed(event))}></div>`;
  return html`
    <div>
      ${segments(t("page.papua.board_option"), boards, kind, (name) => setBoard(name === "own" ? ownLetters() : name))}
      ${kind === "own" ? nothing : note}
    </div>
    ${kind === "own" ? own : nothing}
    ${toggle(t("page.papua.family"), values.family === true, (family) => change({ ...values, family }))}`;
}

/** @type {typeof import("./play/index.js")} */
let playing;

/** @type {Game<Position, Details, PapuaEvent>} */
export const papua = {
  name: "papua",
  facts,
  sprites,
  cover,
  options,
  legend: () => playing.legend(),
  diagram: (frames, events) => playing.diagram(frames, events),
  overview({ position, details }) {
    const layout = layOut(details.board.length, 0.9);
    return { box: layout.bounds, board: drawBoard(position, details, layout) };
  },
  chanceWords: ({ die }) => t("page.papua.die", { die }),
  async editor() {
    const { PapuaEditor } = await import("./editor.js");
    return (board, viewport, changed) => new PapuaEditor(board, viewport, changed);
  },
  blurb: () => t("page.papua.blurb"),
  keys: () => [
    ["Enter", t("page.papua.keys.confirm")],
    ["N P", t("page.papua.keys.next")],
    ["← →", t("page.papua.keys.explore")],
    ["↑ ↓", t("page.papua.keys.leap")],
    ["X Esc", t("page.papua.keys.pick")],
  ],
  async load() {
    playing = await import("./play/index.js");
  },
  isMove: ({ events }) => !ROLLS.includes(events[0].type),
  isChoice: ({ events }) => events[0].forced === false,
  isHidden: () => false,
  startsTurn: ({ events }) => ROLLS.includes(events[0].type),
  isAside: () => false,
  awaitsTap: ({ events }) => events[0].type === "roll" && !settings.autoRoll,
  isPrivate: () => false,
  playedForWords: () => undefined,
  logEvents: (step) => playing.logEvents(step),
  select: (moves, { details }) => new playing.RunSelection(moves, details.groups),
  play: (session, viewport) => new playing.PapuaPlay(session, viewport),
};
