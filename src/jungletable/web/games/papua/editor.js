// Papua's editor: where the islanders stand, and the board itself.

/** @import { BasePosition, Refusal } from "../../client/types.js" */
/** @import { Viewport } from "../../table/board/viewport.js" */
/** @import { Point } from "../../ui/types.js" */
/** @import { SavedBoard } from "./saved_boards.js" */
/** @import { Details, Position } from "./types.js" */
import { button, counter, select, toggle, toolButton, typed } from "../../ui/controls.js";
import { nearest, upTo } from "../../ui/geometry.js";
import { redraw } from "../../ui/screen.js";
import { colourName } from "../../ui/seats.js";
import { playerWords } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { guard, html, live, nothing } from "../../vendor/lit.js";
import { drawIslanders, occupants, POT, pawnIcon } from "./board/board.js";
import { drawIsland, spaceIcon } from "./board/island.js";
import { layOut, PITCH } from "./board/layout.js";
import { facts } from "./facts.js";
import {
  boardName,
  boardWith,
  chooseBoard,
  deleteBoard,
  drawable,
  drawnLengths,
  isFree,
  isStored,
  newBoard,
  saveBoard,
  savedBoards,
} from "./saved_boards.js";

const namedBoards = () => Object.keys(facts.boards);

export class PapuaEditor {
  /** A seat, or the letter of a space. @type {number | string} */
  #tool = 0;
  /** @type {Details | undefined} */
  #details;
  /** The saved board that is being edited. @type {SavedBoard | undefined} */
  #board;
  /** Whether the last change created that board, so that undo deletes it. */
  #isNew = false;

  /** @param {{whole: Position & BasePosition, details: Details}} board @param {Viewport} viewport
   * @param {() => void} changed */
  constructor({ whole, details }, viewport, changed) {
    const { game, players, options, turn, die, pieces } = whole;
    this.position = { game, players, options, turn, die, pieces };
    this.#details = details;
    this.letters = details.board;
    this.viewport = viewport;
    this.report = changed;
    this.#board = boardWith(options.board);
  }

  changed(isNew = false) {
    this.#isNew = isNew;
    this.report();
  }

  /** @param {string} text */
  open(text) {
    const letters = drawable(text);
    if (letters) this.#show(letters, boardWith(letters));
  }

  draft() {
    const { position, letters } = this;
    return { position, letters, board: this.#board, isNew: this.#isNew };
  }

  /** @param {ReturnType<PapuaEditor["draft"]>} draft */
  restore({ position, letters, board, isNew }) {
    if (this.#isNew && this.#board && isStored(this.#board)) deleteBoard(this.#board.id);
    if (board && (isStored(board) || this.#mayWrite(board.id))) saveBoard(board);
    [this.position, this.letters, this.#board, this.#isNew] = [position, letters, board, isNew];
    if (Number(this.#tool) >= position.players) this.#tool = 0;
  }

  /** @param {number} seat */
  setTurn(seat) {
    this.position.turn = seat;
    this.#isNew = false;
  }

  /** @param {Position & BasePosition} start */
  startOver({ pieces }) {
    this.position.pieces = pieces;
    this.setTurn(0);
  }

  /** The board stays, and so do the islanders of the seats that remain.
   * @param {Position & BasePosition} start */
  setPlayers({ players, pieces }) {
    const { position } = this;
    position.pieces = pieces.map((own, seat) => position.pieces[seat] ?? own);
    position.players = players;
    this.setTurn(position.turn % players);
    if (Number(this.#tool) >= players) this.#tool = 0;
  }

  playersLabel() {
    return t("page.setup.players");
  }

  /** @param {Refusal} refusal */
  faultWords(refusal) {
    return playerWords(refusal);
  }

  get details() {
    return this.#details;
  }

  set details(details) {
    this.#details = details;
    if (details) this.letters = details.board;
  }

  get #isNamed() {
    return namedBoards().includes(String(this.position.options.board));
  }

  get #layout() {
    const { width, height } = this.viewport.size;
    return layOut(this.letters.length, width / height);
  }

  bounds() {
    return this.#layout.bounds;
  }

  layers() {
    const [layout, { letters }] = [this.#layout, this];
    const details = {
      board: letters,
      groups: this.details?.board === letters ? this.details.groups : [],
    };
    return [
      guard([letters, this.viewport.size], () => drawIsland(letters, layout)),
      drawIslanders(this.position, details, layout),
    ];
  }

  /** @param {Refusal["details"]} about */
  spotOfRefusal({ furthest, got }) {
    return this.#layout.spaces[Number(furthest ?? got)];
  }

  /** @param {Point} point @param {number} reach */
  tap(point, reach) {
    const { spaces } = this.#layout;
    const track = upTo(this.letters.length).map((index) => index + 1);
    const space = nearest(track, (one) => spaces[one], point, Math.max(reach, PITCH * 0.6));
    if (!space) return;
    const [tool, { pieces }] = [this.#tool, this.position];
    if (typeof tool === "string")
      return this.#setBoard([...this.letters].with(space - 1, tool).join(""));
    const owner = occupants(pieces).get(space);
    if (owner !== undefined) pieces[owner][pieces[owner].indexOf(space)] = POT;
    // With none left in the pot, the rearmost comes.
    if (owner !== tool) pieces[tool][pieces[tool].indexOf(Math.min(...pieces[tool]))] = space;
    this.changed();
  }

  /** Saves as it goes, playable or not. @param {string} text which may be no board at all */
  #setBoard(text) {
    if (namedBoards().includes(text)) return this.#choose(text);
    const [{ position }, letters] = [this, drawable(text)];
    position.options.board = text;
    if (!letters) return this.changed();
    this.letters = letters;
    const canStand = (/** @type {number} */ space) =>
      facts.safe_spaces.includes(letters[space - 1] ?? "-");
    position.pieces = position.pieces.map((own) =>
      own.map((space) => (canStand(space) ? space : POT)),
    );
    this.#save({ ...(this.#board ?? newBoard(letters)), letters });
  }

  /** Whether nothing that another tab has saved would be lost. @param {number} id */
  #mayWrite(id) {
    return isFree(id) || (id === this.#board?.id && isStored(this.#board));
  }

  /** If another tab has changed the board meanwhile, this one goes on with a copy.
   * @param {SavedBoard} wanted */
  #save(wanted) {
    const board = this.#mayWrite(wanted.id) ? wanted : newBoard(wanted.letters, wanted.name);
    const isNew = isFree(board.id);
    this.#board = board;
    saveBoard(board);
    this.changed(isNew);
  }

  /** Another board, with everyone in the pot.
   * @param {string} option its name or its letters @param {SavedBoard} [board] */
  #show(option, board) {
    const { position } = this;
    position.options.board = option;
    position.pieces = position.pieces.map((own) => own.map(() => POT));
    this.letters = drawable(option) ?? this.letters; // a named board's come from the server
    this.#board = board;
    if (board) chooseBoard(board.id);
  }

  /** @param {string} choice a named board, or the id of a saved one */
  #choose(choice) {
    const board = savedBoards().find(({ id }) => String(id) === choice);
    this.#show(
      board?.letters ?? (namedBoards().includes(choice) ? choice : namedBoards()[0]),
      board,
    );
    this.changed();
  }

  #boards() {
    const board = this.#board;
    const named = this.#isNamed ? this.position.options.board : "";
    const chosen = String(isStored(board) ? board?.id : named);
    const choices = /** @type {[string, string][]} */ ([
      ...namedBoards().map((name) => [name, t(`page.papua.board.${name}`)]),
      ...savedBoards().map((one) => [String(one.id), boardName(one)]),
      ...(chosen ? [] : [["", t("page.papua.unsaved_board")]]),
    ]);
    const copy = () => {
      this.position.options.board = this.letters;
      this.#save(newBoard(this.letters));
    };
    const remove = () => {
      if (board && isStored(board)) deleteBoard(board.id);
      this.#choose(namedBoards()[0]);
    };
    const name =
      board &&
      html`<label class="board-name"><span>${t("page.papua.board_name")}</span>
        <input type="text" maxlength="40" autocomplete="off" .value=${live(board.name)}
        placeholder=${boardName({ ...board, name: "" })}
        @input=${(/** @type {Event} */ event) => this.#save({ ...board, name: typed(event) })}></label>`;
    return html`
      ${select(t("page.papua.which_board"), choices, chosen, (choice) => this.#choose(choice))}
      ${name ?? nothing}
      <div class="button-row">
        ${button(t("page.papua.copy_board"), copy, { icon: "plus", name: "copy-board" })}
        ${button(t("page.papua.delete_board"), remove, { icon: "remove", name: "delete-board", disabled: !isStored(board) })}
      </div>`;
  }

  /** Round spaces are added or taken away before the closing squares. @param {number} length */
  #resize(length) {
    const { least, most } = drawnLengths();
    const wanted = Math.max(least, Math.min(most, length));
    const closing = this.letters.match(/s*$/)?.[0].slice(0, wanted - 2) ?? "";
    const front = this.letters.slice(0, this.letters.length - closing.length);
    this.#setBoard(front.padEnd(wanted, "o").slice(0, wanted - closing.length) + closing);
  }

  tools() {
    /** @param {number | string} tool @param {string} label @param {unknown} picture */
    const pick = (tool, label, picture) =>
      toolButton(label, picture, tool === this.#tool, () => {
        this.#tool = tool;
        redraw();
      });
    return html`
      <div class="tool-row">
        ${upTo(this.position.players).map((seat) => pick(seat, colourName(seat), pawnIcon(seat)))}
        ${[...facts.spaces].map((letter) => pick(letter, t(`page.papua.space.${letter}`), spaceIcon(letter)))}
      </div>
      <p class="note">${t("page.papua.editor_note")}</p>`;
  }

  form() {
    const { position } = this;
    const dice = upTo(facts.die_faces + 1).map((die) => [
      String(die),
      die ? String(die) : t("page.papua.not_thrown"),
    ]);
    const setDie = (/** @type {string} */ die) => {
      position.die = Number(die) || null;
      this.changed();
    };
    const setFamily = (/** @type {boolean} */ family) => {
      position.options.family = family;
      this.changed();
    };
    return html`
      <div class="toggle"><span>${t("page.papua.roll")}</span>
        ${select(t("page.papua.roll"), dice, String(position.die ?? 0), setDie)}</div>
      ${toggle(t("page.papua.family"), position.options.family === true, setFamily)}
      <h2>${t("page.papua.board_option")}</h2>
      ${this.#boards()}
      <p class="note">${t("page.papua.copy_note")}</p>
      ${counter(t("page.papua.length"), t("page.papua.length"), this.letters.length, (length) => this.#resize(length))}
      <input type="text" class="letters" aria-label=${t("page.papua.letters")}
        .value=${live(this.#isNamed ? this.letters : position.options.board)} autocapitalize="off" autocomplete="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => this.#setBoard(typed(event))}>
      <p class="note">${t("page.papua.board_note.own")}</p>`;
  }
}
