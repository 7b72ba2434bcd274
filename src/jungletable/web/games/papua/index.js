// All that the rest of the page knows of Papua.

/** @import { Game } from "../../table/types.js" */
/** @import { Details, PapuaEvent, Position } from "./types.js" */
import { settings } from "../../storage/settings.js";
import { toggle } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { drawBoard } from "./board/board.js";
import { layOut } from "./board/layout.js";
import { sprites } from "./board/sprites.js";
import { facts } from "./facts.js";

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

/** @type {typeof import("./play/index.js")} */
let playing;

/** @type {Game<Position, Details, PapuaEvent>} */
export const papua = {
  name: "papua",
  facts,
  sprites,
  cover,
  usualOptions: { board: "islet" },
  box: (values, change, _, edit) => playing.boardPicker(values, change, edit),
  options: (values, change) =>
    toggle(t("page.papua.family"), values.family === true, (family) =>
      change({ ...values, family }),
    ),
  isUnusual: (values) => values.family === true,
  pace({ board }, players) {
    // Fitted to games between `easy` bots on the two named boards.
    const { length } = facts.boards[String(board)] ?? String(board);
    return { rounds: (0.16 * length ** 1.7) / players ** 0.8, person: 6, bot: 0.7 };
  },
  legend: () => playing.legend(),
  diagram: (frames, events) => playing.diagram(frames, events),
  overview({ position, details }) {
    const layout = layOut(details.board.length, 0.9);
    return { box: layout.bounds, board: drawBoard(position, details, layout) };
  },
  toSketch: ({ position, details }) => playing.toSketch(position, details),
  fromSketch: (sketch) => playing.fromSketch(sketch),
  chanceWords: ({ die }) => t("page.papua.die", { die }),
  async editor() {
    const { PapuaEditor } = await import("./editor.js");
    return (board, viewport, changed) => new PapuaEditor(board, viewport, changed);
  },
  checklist: async (players) => (await import("./checklist.js")).checklist(players),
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
  select: (moves, { details }) =>
    ROLLS.includes(moves[0].type)
      ? new playing.ListSelection()
      : new playing.RunSelection(moves, details.groups),
  entry: (session, viewport) => new playing.PapuaEntry(session, viewport),
  isSecret: () => false,
  isCorrectable: ({ events }) => events[0].type !== "opening_roll" && !events[0].forced,
  play: (session, viewport) => new playing.PapuaPlay(session, viewport),
};
