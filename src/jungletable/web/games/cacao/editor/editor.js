// Cacao's side of the editor.

/** @import { Options, Refusal } from "../../../client/types.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { Details } from "../types.js" */
/** @import { Edited, Extra } from "./draft.js" */
import { changeOptions, endTurn } from "../../../client/study.js";
import { button } from "../../../ui/controls.js";
import { at, upTo } from "../../../ui/geometry.js";
import { redraw } from "../../../ui/screen.js";
import { colourName } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { drawBoard, outline } from "../board/board.js";
import { boardBounds, centre, squareAt, TILE } from "../board/squares.js";
import { awaitsBig, deckFault, fitted, mixWords, withDeck } from "../setup/mix.js";
import { mixRow, openMixDialog } from "../setup/mix_dialog.js";
import { Draft } from "./draft.js";
import { faultWords } from "./faults.js";
import { form } from "./form.js";
import { isJungle, Tools } from "./tools.js";

/** The number by which the form names a gem mine. @param {string} square @param {number} index */
const mineNumber = (square, index) => svg`
  <g transform="${at(centre(square))} translate(33 -33)">
    <circle r="13" fill="#3d2008" stroke="#fff6e4" stroke-width="2" />
    <text y="7" font-size="20" fill="#fff6e4">${index + 1}</text>
  </g>`;

export class CacaoEditor {
  isBusy = false;
  #draft;
  #tools = new Tools();
  /** What took the Big Game's place, which a position cannot tell. @type {Options | undefined} */
  #standIn;

  /** @param {{whole: Edited, details: Details}} board @param {() => void} changed */
  constructor({ whole, details }, changed) {
    this.#draft = new Draft(whole);
    /** @type {Details | undefined} */
    this.details = details;
    this.changed = changed;
  }

  get position() {
    return this.#draft.position;
  }

  draft() {
    return { position: this.position, extras: this.#draft.extras };
  }

  /** @param {{position: Edited, extras: Extra[]}} draft */
  restore({ position, extras }) {
    [this.#draft, this.details] = [new Draft(position, extras), undefined];
    this.#tools.fit(position);
  }

  /** @param {number} seat */
  async setTurn(seat) {
    if (this.position.phase) await this.#replace(endTurn);
    if (!this.position.phase) this.position.turn = seat;
  }

  /** If it fails, the check that follows every change says why.
   * @param {(position: Edited) => Promise<Edited>} change */
  async #replace(change) {
    const asked = JSON.stringify(this.position);
    this.isBusy = true;
    redraw();
    const position = await change(this.position).catch(() => undefined);
    this.isBusy = false;
    if (position && asked === JSON.stringify(this.position))
      this.restore({ position, extras: this.#draft.extras });
  }

  /** @param {number} players */
  optionsFor(players) {
    const options = fitted(this.#options, players);
    if (awaitsBig(options)) this.#standIn = options;
    return deckFault(options, players) ? withDeck(options, undefined) : options;
  }

  get #options() {
    const { options, players } = this.position;
    const standIn = this.#standIn && fitted(this.#standIn, players);
    const isSame = standIn && mixWords(standIn) === mixWords(options) && !options.deck;
    return isSame ? standIn : options;
  }

  /** The set of tiles depends on the number of players, so this starts over. @param {Edited} start */
  setPlayers(start) {
    this.startOver(start);
  }

  /** @param {Edited} start */
  startOver(start) {
    this.restore({ position: start, extras: [] });
  }

  playersLabel() {
    return t("page.cacao.start_over");
  }

  /** @param {Refusal} refusal */
  faultWords(refusal) {
    return faultWords(refusal, colourName);
  }

  bounds() {
    const { x, y, width, height } = boardBounds(this.position);
    return { x: x - TILE, y: y - TILE, width: width + 2 * TILE, height: height + 2 * TILE };
  }

  layers() {
    const { x, y, width, height } = this.bounds();
    const grid = upTo(Math.floor(width / TILE)).flatMap((column) =>
      upTo(Math.floor(height / TILE)).map((row) => {
        const square = squareAt({ x: x + (column + 0.6) * TILE, y: y + (row + 0.6) * TILE });
        return outline(square, isJungle(square) ? "plot jungle" : "plot");
      }),
    );
    const { placed } = this.position;
    const frame = placed && [outline(placed, "chosen-edge"), outline(placed, "chosen")];
    const board = drawBoard(this.position, this.details ?? { temples: {} });
    return [svg`${grid}${board}${this.#draft.mines.map(mineNumber)}${frame}`];
  }

  /** @param {Refusal["details"]} about */
  spotOfRefusal({ field }) {
    const square =
      field === "emperor" ? this.position.emperor : String(field).match(/-?\d+,-?\d+/)?.[0];
    return square ? centre(square) : undefined;
  }

  /** @param {Point} point */
  tap(point) {
    this.#tools.use(this.#draft, squareAt(point));
    this.changed();
  }

  tools() {
    return this.#tools.draw(this.position);
  }

  form() {
    return html`
      ${this.position.phase ? this.#midTurn() : nothing}
      ${mixRow(this.#options, () => this.#chooseModules(), this.isBusy)}
      ${form(this.#draft, this.changed)}`;
  }

  #chooseModules() {
    const [options, { players }] = [this.#options, this.position];
    /** @param {Options} chosen */
    const apply = async (chosen) => {
      if (chosen !== options) this.#standIn = undefined;
      if (chosen !== options) await this.#replace((position) => changeOptions(position, chosen));
      this.changed();
    };
    openMixDialog(options, players, apply, {
      hasDeck: true,
      note: t("page.cacao.mix.editor_note"),
    });
  }

  #midTurn() {
    const skip = async () => {
      await this.#replace(endTurn);
      this.changed();
    };
    return html`
      <p class="note">${t("page.cacao.mid_turn", { name: colourName(this.position.turn) })}</p>
      ${button(t("page.cacao.end_turn"), skip, { icon: "skip", name: "end-turn" })}`;
  }
}
