/** @import { Game, Options } from "../shell/types.js" */
/** @import { Details, PapuaEvent, Position } from "./types.js" */
import { segments, toggle, typed } from "../shell/controls.js";
import { settings } from "../shell/settings.js";
import { load } from "../shell/storage.js";
import { t } from "../shell/text.js";
import { html, live, nothing } from "../vendor/lit.js";
import { drawBoard } from "./board.js";
import { diagram, legend } from "./diagram.js";
import { layOut } from "./layout.js";
import { PapuaPlay } from "./play.js";
import { sprites } from "./sprites.js";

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

const BOARDS = ["island", "islet"];
const OWN_EXAMPLE = "ssssooocoogooocoossss";
const ROLLS = ["roll", "opening_roll"];

function cover() {
  const { x, y, width, height } = SAMPLE_LAYOUT.bounds;
  return html`
    <svg class="cover papua-cover" viewBox="${x} ${y - 10} ${width} ${height + 20}" 
      aria-hidden="true">
      ${drawBoard(SAMPLE.position, SAMPLE.details, SAMPLE_LAYOUT)}
    </svg>`;
}

/** @param {Options} values @param {(values: Options) => void} change */
function options(values, change) {
  const kind = BOARDS.find((name) => name === values.board) ?? "own";
  /** @type {[string, string][]} */
  const boards = [...BOARDS, "own"].map((name) => [name, t(`page.papua.board.${name}`)]);
  /** @param {string} board */
  const setBoard = (board) => change({ ...values, board });
  const letters = html`
    <input type="text" class="letters" aria-label=${t("page.papua.letters")} .value=${live(values.board)}
      autocapitalize="off" autocomplete="off" spellcheck="false"
      @input=${(/** @type {Event} */ event) => setBoard(typed(event))}>`;
  return html`
    <div>
      ${segments(t("page.papua.board_option"), boards, kind, (name) => setBoard(name === "own" ? load("papua.board", OWN_EXAMPLE) : name))}
      ${kind === "own" ? letters : nothing}
      <p class="note">${t(`page.papua.board_note.${kind}`)}</p>
      ${kind === "own" ? html`<a class="button" href="#/edit/papua">${t("page.papua.draw_board")}</a>` : nothing}
    </div>
    ${toggle(t("page.papua.family"), values.family === true, (family) => change({ ...values, family }))}`;
}

/** @type {Game<Position, Details, PapuaEvent>} */
export const papua = {
  sprites,
  cover,
  options,
  legend,
  diagram,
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
  isMove: ({ events }) => !ROLLS.includes(events[0].type),
  isChoice: ({ events }) => events[0].forced === false,
  startsTurn: ({ events }) => ROLLS.includes(events[0].type),
  isAside: () => false,
  awaitsTap: ({ events }) => events[0].type === "roll" && !settings.autoRoll,
  isPrivate: () => false,
  told: (step) => step.events,
  play: (session, viewport) => new PapuaPlay(session, viewport),
};
