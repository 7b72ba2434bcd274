// Papua's editor: where the islanders stand, and the board itself.

/** @import { Point, Refusal } from "../shell/types.js" */
/** @import { Viewport } from "../shell/viewport.js" */
/** @import { Setting } from "../study/types.js" */
/** @import { Details, Position } from "./types.js" */
import { counter, select, toggle, toolButton, typed } from "../shell/controls.js";
import { nearest, upTo } from "../shell/geometry.js";
import { redraw } from "../shell/screen.js";
import { colourName } from "../shell/seats.js";
import { store } from "../shell/storage.js";
import { t } from "../shell/text.js";
import { guard, html, live } from "../vendor/lit.js";
import { drawIslanders, occupants, POT, pawnIcon } from "./board.js";
import { drawIsland, spaceIcon } from "./island.js";
import { layOut, PITCH } from "./layout.js";

/** What can be drawn. The server says which lengths can be played. */
const DRAWN = { least: 6, most: 150 };

export class PapuaEditor {
  /** A seat, or the letter of a space. @type {number | string} */
  #tool = 0;
  /** @type {Details | undefined} */
  #details;

  /** @param {{whole: Position & Setting, details: Details}} board @param {Viewport} viewport
   * @param {() => void} changed */
  constructor({ whole, details }, viewport, changed) {
    const { game, players, options, turn, die, pieces } = whole;
    this.position = { game, players, options, turn, die, pieces };
    this.#details = details;
    this.letters = details.board;
    this.viewport = viewport;
    this.changed = changed;
  }

  get details() {
    return this.#details;
  }

  /** A board that can be played is remembered, for the set-up of a table. */
  set details(details) {
    this.#details = details;
    if (!details) return;
    this.letters = details.board;
    if (!this.#isNamed) store("papua.board", details.board);
  }

  get #isNamed() {
    return ["island", "islet"].includes(String(this.position.options.board));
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
  spotOfRefusal({ furthest }) {
    return furthest ? this.#layout.spaces[Number(furthest)] : undefined;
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

  /** @param {string} board as typed, which may be no board at all */
  #setBoard(board) {
    const { position } = this;
    position.options.board = board;
    if (new RegExp(`^[socg]{${DRAWN.least},${DRAWN.most}}$`).test(board)) this.letters = board;
    const canStand = (/** @type {number} */ space) =>
      "sog".includes(this.letters[space - 1] ?? "-");
    position.pieces = position.pieces.map((own) =>
      own.map((space) => (canStand(space) ? space : POT)),
    );
    this.changed();
  }

  /** Round spaces are added or taken away before the closing squares. @param {number} length */
  #resize(length) {
    const wanted = Math.max(DRAWN.least, Math.min(DRAWN.most, length));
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
        ${[..."socg"].map((letter) => pick(letter, t(`page.papua.space.${letter}`), spaceIcon(letter)))}
      </div>
      <p class="note">${t("page.papua.editor_note")}</p>`;
  }

  form() {
    const { position } = this;
    /** @type {[string, string][]} */
    const dice = upTo(7).map((die) => [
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
      <p class="note">${t("page.papua.copy_note")}</p>
      ${counter(t("page.papua.length"), t("page.papua.length"), this.letters.length, (length) => this.#resize(length))}
      <input type="text" class="letters" aria-label=${t("page.papua.letters")}
        .value=${live(this.#isNamed ? this.letters : position.options.board)} autocapitalize="off" autocomplete="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => this.#setBoard(typed(event))}>
      <p class="note">${t("page.papua.board_note.own")}</p>`;
  }
}
