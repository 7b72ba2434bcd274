// All that the rest of the page knows of Cacao.

/** @import { Game } from "../../table/types.js" */
/** @import { CacaoEvent, Details, Position } from "./types.js" */
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { drawBoard } from "./board/board.js";
import { moduleSprites } from "./board/module_sprites.js";
import { sprites } from "./board/sprites.js";
import { boundsOf } from "./board/squares.js";
import { facts } from "./facts.js";
import {
  awaitsBig,
  bigWords,
  deckFault,
  fitted,
  isBig,
  mixWords,
  modulesOf,
  namesOn,
  presetOf,
} from "./setup/mix.js";

const SAMPLE = {
  jungle: {
    "0,0": "plantation2",
    "2,0": "temple",
    "4,0": "sun",
    "1,1": "market3",
    "3,1": "water",
    "-1,1": "mine2",
    "1,-1": "mine1",
    "3,-1": "plantation1",
  },
  workers: {
    "-1,0": { seat: 3, edges: "0121" },
    "1,0": { seat: 0, edges: "1111" },
    "3,0": { seat: 1, edges: "1012" },
    "0,1": { seat: 1, edges: "1300" },
    "2,1": { seat: 2, edges: "2101" },
    "4,1": { seat: 0, edges: "1003" },
    "2,-1": { seat: 3, edges: "0130" },
    "0,-1": { seat: 2, edges: "0121" },
  },
};

const BIG_GAME_TURNS = 15;
const CHANCE = ["draw", "reveal", "hut", "gem"];

/** @type {Record<string, (event: CacaoEvent) => string>} */
const CHANCE_WORDS = {
  draw: (event) => t("page.cacao.drawn", { ...event }),
  reveal: (event) => t("page.cacao.revealed", { ...event }),
  hut: (event) => t("page.cacao.hut_dealt", { ...event }),
  gem: (event) => t("page.cacao.gem_drawn", { ...event }),
};

/** @type {typeof import("./play/index.js")} */
let playing;

/** @type {Game<Position, Details, CacaoEvent>} */
export const cacao = {
  name: "cacao",
  facts,
  sprites: [sprites, moduleSprites],
  cover: () => html`
    <svg class="cover cacao-cover" viewBox="-105 -90 520 230" preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"><g transform="rotate(-6 150 50)">${drawBoard(SAMPLE, { temples: {} })}</g></svg>`,
  blurb: () => t("page.cacao.blurb"),
  partName: (part) => t(`page.cacao.part.${part}`),
  legend: (module) => playing.legend(module),
  diagram: (frames, events) => playing.diagram(frames, events),
  overview({ position, details }) {
    const box = boundsOf([...Object.keys(position.jungle), ...Object.keys(position.workers)]);
    return { box, board: drawBoard(position, details) };
  },
  toSketch: ({ position }) => playing.toSketch(position),
  fromSketch: (sketch) => playing.fromSketch(sketch),
  byLink: {
    deedWords: (session, seat, events) => playing.deedWords(session, seat, events),
    roundOf: (session) => playing.roundOf(session),
  },
  chanceWords: (event) => CHANCE_WORDS[event.type](event),
  async editor() {
    const { CacaoEditor } = await import("./editor/editor.js");
    return (board, _, changed) => new CacaoEditor(board, changed);
  },
  pad: async (counts, table) => (await import("./score_pad.js")).scorePad(counts, table),
  checklist: async (players, values) =>
    (await import("./setup/checklist.js")).checklist(players, values),
  keys: () => [
    ["1–9", t("page.cacao.keys.pick")],
    ["R E", t("page.cacao.keys.turn")],
    ["N P", t("page.cacao.keys.next")],
    ["← ↑ → ↓", t("page.cacao.keys.explore")],
    ["Enter Esc", t("page.cacao.keys.confirm")],
    ["S", t("page.cacao.standings")],
  ],
  box: (values, change, players) => playing.boxPicker(values, players, change),
  options: (values, change, players) => playing.options(values, players, change),
  isUnusual: (values) => values.work === "manual" || !presetOf(values) || Boolean(values.deck),
  pace(values, players) {
    const rounds = isBig(values) ? BIG_GAME_TURNS : facts.turns[players];
    return { rounds, person: 25 + 3 * modulesOf(values).length, bot: 3 };
  },
  expansions: {
    options: ["modules", "deck"],
    words: mixWords,
    caveat: (options) => (awaitsBig(options) ? bigWords(options) : ""),
    fitted,
    fault: deckFault,
    modules: namesOn,
    picker: (values, players, change) => playing.modulePicker(values, players, change),
    icon: (module) => playing.moduleIcon(module),
  },
  async load() {
    playing = await import("./play/index.js");
  },
  isMove: (step) => !CHANCE.includes(step.events[0].type),
  isChoice: (step) => !CHANCE.includes(step.events[0].type),
  isHidden: (step) => step.events[0].shape === null,
  startsTurn: (step) => ["place", "overbuild"].includes(step.events[0].type),
  isAside: (step) => CHANCE.includes(step.events[0].type),
  awaitsTap: () => false,
  isPrivate: (position) => !position.phase,
  playedForWords: (move) =>
    move.type === "fill" ? t("page.cacao.filled_for_you", { ...move }) : undefined,
  logEvents: (step) => (CHANCE.includes(step.events[0].type) ? [] : playing.logEvents(step)),
  select: (moves, table, suggests) =>
    table.real ? playing.startEntry(moves) : playing.startSelection(moves, table, suggests),
  entry: (session, viewport) => new playing.CacaoEntry(session, viewport),
  boxColours: ["red", "purple", "white", "yellow"],
  isSecret: (step) => step.events[0].type === "draw",
  isCorrectable: (step) => playing.isCorrectable(step),
  play: (session, viewport) => new playing.CacaoPlay(session, viewport),
};
