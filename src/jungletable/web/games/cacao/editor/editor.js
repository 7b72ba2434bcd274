// Cacao's editor. A tile comes out of the pile or its owner's tiles, and goes back there.

/** @import { BasePosition, Refusal } from "../../../client/types.js" */
/** @import { Markup, Point } from "../../../ui/types.js" */
/** @import { Details, Position, Village } from "../types.js" */
import { endTurn } from "../../../client/study.js";
import { button, counter, select, toolButton } from "../../../ui/controls.js";
import { upTo } from "../../../ui/geometry.js";
import { icon } from "../../../ui/icons.js";
import { redraw } from "../../../ui/screen.js";
import { badge, colourName } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { drawBoard, outline } from "../board/board.js";
import { shapeName } from "../board/describe.js";
import { boardBounds, centre, squareAt, TILE, turned } from "../board/squares.js";
import { good, goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { faultWords } from "./faults.js";

/** The jungle tiles, or one seat's worker tiles.
 * @typedef {{all: string[], seat?: number, name(kind: string): string, draw(kind: string): Markup}} Kinds */

const STOCK = /** @type {const} */ (["gold", "cacao", "sun", "water"]);

/** @param {string} edges @returns {string} */
const shapeOf = (edges) => (facts.shapes.includes(edges) ? edges : shapeOf(turned(edges)));

/** @param {string} square */
const isJungle = (square) => (centre(square).x + centre(square).y) % (2 * TILE) === 0;

export class CacaoEditor {
  #tile = Object.keys(facts.jungle)[0];
  #shape = facts.shapes[0];
  #seat = 0;
  isBusy = false;
  /** @type {"lay" | "erase" | "cover"} */
  #tool = "lay";
  /** Tiles that were laid when none was left, and so have nowhere to go back to.
   * @type {{name: string, seat?: number}[]} */
  #extras = [];

  /** @param {{whole: Position & BasePosition, details: Details}} board @param {() => void} changed */
  constructor({ whole, details }, changed) {
    this.position = whole;
    /** @type {Details | undefined} */
    this.details = details;
    this.changed = changed;
  }

  draft() {
    return { position: this.position, extras: this.#extras };
  }

  /** @param {ReturnType<CacaoEditor["draft"]>} draft */
  restore({ position, extras }) {
    [this.position, this.#extras, this.details] = [position, extras, undefined];
    this.#seat %= position.players;
  }

  /** @param {number} seat */
  async setTurn(seat) {
    if (this.position.phase) await this.#endTurn();
    if (!this.position.phase) this.position.turn = seat;
  }

  /** If it fails, the check that follows every change says why. */
  async #endTurn() {
    const asked = JSON.stringify(this.position);
    this.isBusy = true;
    redraw();
    const ended = await endTurn(this.position).catch(() => undefined);
    this.isBusy = false;
    if (ended && asked === JSON.stringify(this.position)) this.position = ended;
  }

  /** The set of tiles depends on the number of players, so this starts over. @param {Position & BasePosition} start */
  setPlayers(start) {
    this.startOver(start);
  }

  /** @param {Position & BasePosition} start */
  startOver(start) {
    this.restore({ position: { ...start, options: this.position.options }, extras: [] });
  }

  playersLabel() {
    return t("page.cacao.start_over");
  }

  /** @param {Refusal} refusal */
  faultWords(refusal) {
    return faultWords(refusal, colourName);
  }

  /** Takes a tile out of the first list that has one.
   * @param {string} name @param {number | undefined} seat @param {(string[] | undefined)[]} lists */
  #take(name, seat, ...lists) {
    const list = lists.find((one) => one?.includes(name));
    if (list) list.splice(list.indexOf(name), 1);
    else this.#extras.push({ name, seat });
  }

  /** @param {string} name @param {number | undefined} seat @param {string[] | undefined} list */
  #putBack(name, seat, list) {
    const extra = this.#extras.findIndex((one) => one.name === name && one.seat === seat);
    if (extra >= 0) this.#extras.splice(extra, 1);
    else list?.push(name);
  }

  /** @param {string} square */
  #clear(square) {
    const { position } = this;
    const [tile, worker] = [position.jungle[square], position.workers[square]];
    // Without its tile the turn under way has not begun, so the tile returns to the hand.
    const isPlaced = square === position.placed;
    if (tile) this.#putBack(tile, undefined, position.pile);
    if (worker) {
      const { hand = [], deck } = position.seats[worker.seat];
      this.#putBack(
        shapeOf(worker.edges),
        worker.seat,
        isPlaced && hand.length < facts.hand_size ? hand : deck,
      );
    }
    if (isPlaced) for (const key of facts.mid_turn_keys) Reflect.deleteProperty(position, key);
    delete position.jungle[square];
    delete position.workers[square];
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
    return [svg`${grid}${drawBoard(this.position, this.details ?? { temples: {} })}${frame}`];
  }

  /** @param {Refusal["details"]} about */
  spotOfRefusal({ field }) {
    const square = String(field).match(/-?\d+,-?\d+/)?.[0];
    return square ? centre(square) : undefined;
  }

  /** @param {Point} point */
  tap(point) {
    const square = squareAt(point);
    const { jungle, workers, pile, display, seats } = this.position;
    const [tile, worker] = [jungle[square], workers[square]];
    const isSame = worker?.seat === this.#seat && shapeOf(worker.edges) === this.#shape;
    if (this.#tool === "cover") {
      if (worker) worker.overbuilt = !worker.overbuilt;
    } else if (this.#tool === "lay" && isSame) worker.edges = turned(worker.edges);
    else {
      this.#clear(square);
      if (this.#tool === "lay" && isJungle(square) && tile !== this.#tile) {
        jungle[square] = this.#tile;
        this.#take(this.#tile, undefined, pile, display);
      } else if (this.#tool === "lay" && !isJungle(square)) {
        workers[square] = { seat: this.#seat, edges: this.#shape, overbuilt: false };
        this.#take(this.#shape, this.#seat, seats[this.#seat].deck, seats[this.#seat].hand);
      }
    }
    this.position.filled &&= this.position.filled.filter((one) => one in jungle);
    this.changed();
  }

  tools() {
    const isLaying = this.#tool === "lay";
    /** @param {string} label @param {Markup} picture @param {boolean} isOn @param {() => void} set */
    const tool = (label, picture, isOn, set) =>
      toolButton(label, picture, isOn, () => {
        this.#tool = "lay";
        set();
        redraw();
      });
    const tiles = Object.keys(facts.jungle).map((tile) =>
      tool(
        t(`cacao.tile.${tile}`),
        tileIcon(jungleTile(tile)),
        isLaying && tile === this.#tile,
        () => {
          this.#tile = tile;
        },
      ),
    );
    const seats = upTo(this.position.players).map((seat) =>
      tool(colourName(seat), badge(seat), isLaying && seat === this.#seat, () => {
        this.#seat = seat;
      }),
    );
    const shapes = facts.shapes.map((edges) =>
      tool(
        shapeName(edges),
        tileIcon(workerTile({ seat: this.#seat, edges })),
        isLaying && edges === this.#shape,
        () => {
          this.#shape = edges;
        },
      ),
    );
    const sun = tileIcon(svg`<g transform="scale(2.4)">${good("sun")}</g>`);
    return html`
      <div class="tool-row">${tiles}</div>
      <div class="tool-row">${seats}${shapes}
        ${tool(t("page.cacao.overbuilt"), sun, this.#tool === "cover", () => {
          this.#tool = "cover";
        })}
        ${tool(t("page.study.erase"), icon("remove"), this.#tool === "erase", () => {
          this.#tool = "erase";
        })}
      </div>
      <p class="note">${t("page.cacao.editor_note")}</p>`;
  }

  form() {
    const { display, pile, seats, phase } = this.position;
    /** @type {Kinds} */
    const kinds = {
      all: Object.keys(facts.jungle),
      name: (tile) => t(`cacao.tile.${tile}`),
      draw: jungleTile,
    };
    return html`
      ${phase ? this.#midTurn() : nothing}
      ${seats.map((village, seat) => this.#village(village, seat))}
      <details>
        <summary>${t("page.cacao.display")}</summary>
        ${this.#slots(t("page.cacao.face_up"), display, pile, facts.display_size, kinds)}
        <p class="note">${t("page.cacao.own_deck")}</p>
        ${this.#heap(pile, kinds)}
      </details>`;
  }

  #midTurn() {
    const skip = async () => {
      await this.#endTurn();
      this.changed();
    };
    return html`
      <p class="note">${t("page.cacao.mid_turn", { name: colourName(this.position.turn) })}</p>
      ${button(t("page.cacao.end_turn"), skip, { icon: "skip", name: "end-turn" })}`;
  }

  /** @param {Village} village @param {number} seat */
  #village(village, seat) {
    const { hand = [], deck = [] } = village;
    const stock = STOCK.map((name) =>
      counter(t(`page.stock.${name}`), goodIcon(name), village[name], (value) => {
        village[name] = value;
        this.changed();
      }),
    );
    /** @type {Kinds} */
    const kinds = {
      all: facts.shapes,
      seat,
      name: shapeName,
      draw: (edges) => workerTile({ seat, edges }),
    };
    return html`<details>
      <summary>${badge(seat)}${colourName(seat)}</summary>
      <div class="counters">${stock}</div>
      ${this.#slots(t("page.cacao.hand"), hand, deck, facts.hand_size, kinds)}
      <p class="note">${t("page.cacao.own_deck")}</p>
      ${this.#heap(deck, kinds)}
    </details>`;
  }

  /**
   * A few tiles that are swapped with those of a heap.
   * @param {string} label @param {string[]} tiles @param {string[]} heap @param {number} places
   * @param {Kinds} kinds
   */
  #slots(label, tiles, heap, places, { all, seat, name, draw }) {
    const choices = ["", ...all].map((kind) => [kind, kind ? name(kind) : "–"]);
    const slots = upTo(places).map((place) => {
      /** @param {string} kind */
      const swap = (kind) => {
        const [old] = tiles.splice(place, 1, ...(kind ? [kind] : []));
        if (old) this.#putBack(old, seat, heap);
        if (kind) this.#take(kind, seat, heap);
        this.changed();
      };
      return html`<div class="slot">${tileIcon(tiles[place] ? draw(tiles[place]) : nothing)}
        ${select(`${label} ${place + 1}`, choices, tiles[place] ?? "", swap)}</div>`;
    });
    return html`<p class="note">${label}</p>${slots}`;
  }

  /** @param {string[]} heap @param {Kinds} kinds */
  #heap(heap, { all, name, draw }) {
    const counters = all.map((kind) => {
      const count = heap.filter((other) => other === kind).length;
      return counter(name(kind), tileIcon(draw(kind)), count, (value) => {
        const others = heap.filter((other) => other !== kind);
        heap.splice(0, heap.length, ...others, ...upTo(Math.min(value, 99)).map(() => kind));
        this.changed();
      });
    });
    return html`<div class="counters">${counters}</div>`;
  }
}
