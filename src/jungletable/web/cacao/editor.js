// Cacao's editor. A tile comes out of the pile or its owner's tiles, and goes back there.

/** @import { Markup, Point, Refusal } from "../shell/types.js" */
/** @import { Setting } from "../study/types.js" */
/** @import { Details, Position, Village } from "./types.js" */
import { counter, select, toolButton } from "../shell/controls.js";
import { upTo } from "../shell/geometry.js";
import { icon } from "../shell/icons.js";
import { redraw } from "../shell/screen.js";
import { badge, colourName } from "../shell/seats.js";
import { t } from "../shell/text.js";
import { html, svg } from "../vendor/lit.js";
import { drawBoard, outline } from "./board.js";
import { boardBounds, centre, squareAt, TILE, turned } from "./squares.js";
import { good, goodIcon, JUNGLE, jungleTile, SHAPES, tileIcon, workerTile } from "./tiles.js";

const STOCK = /** @type {const} */ (["gold", "cacao", "sun", "water"]);

/** @param {string} edges @returns {string} */
const shapeOf = (edges) => (SHAPES.includes(edges) ? edges : shapeOf(turned(edges)));

/** @param {string} square */
const isJungle = (square) => (centre(square).x + centre(square).y) % (2 * TILE) === 0;

/** Out of the first list that has one. @param {string} name @param {(string[] | undefined)[]} lists */
function take(name, ...lists) {
  const list = lists.find((one) => one?.includes(name));
  list?.splice(list.indexOf(name), 1);
}

export class CacaoEditor {
  #tile = JUNGLE[0];
  #shape = SHAPES[0];
  #seat = 0;
  /** @type {"lay" | "erase" | "cover"} */
  #tool = "lay";

  /** @param {{whole: Position & Setting, details: Details}} board @param {() => void} changed */
  constructor({ whole, details }, changed) {
    const { game, players, options, turn, jungle, workers, display, pile, seats } = whole;
    // The keys of a turn under way are left out.
    this.position = { game, players, options, turn, jungle, workers, display, pile, seats };
    /** @type {Details | undefined} */
    this.details = details;
    this.changed = changed;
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
    return [svg`${grid}${drawBoard(this.position, this.details ?? { temples: {} })}`];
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
      if (tile) pile.push(tile);
      if (worker) seats[worker.seat].deck?.push(shapeOf(worker.edges));
      delete jungle[square];
      delete workers[square];
      if (this.#tool === "lay" && isJungle(square) && tile !== this.#tile) {
        jungle[square] = this.#tile;
        take(this.#tile, pile, display);
      } else if (this.#tool === "lay" && !isJungle(square)) {
        workers[square] = { seat: this.#seat, edges: this.#shape, overbuilt: false };
        take(this.#shape, seats[this.#seat].deck, seats[this.#seat].hand);
      }
    }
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
    const tiles = JUNGLE.map((tile) =>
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
    const shapes = SHAPES.map((edges) =>
      tool(
        edges,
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
    const { display, pile, seats } = this.position;
    /** @param {string} tile */
    const name = (tile) => t(`cacao.tile.${tile}`);
    return html`
      ${seats.map((village, seat) => this.#village(village, seat))}
      <details>
        <summary>${t("page.cacao.display")}</summary>
        ${this.#slots(t("page.cacao.face_up"), display, pile, 2, JUNGLE, name)}
        ${this.#heap(pile, JUNGLE, name, (tile) => jungleTile(tile))}
      </details>`;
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
    return html`<details>
      <summary>${badge(seat)}${colourName(seat)}</summary>
      <div class="counters">${stock}</div>
      ${this.#slots(t("page.cacao.hand"), hand, deck, 3, SHAPES, String)}
      <p class="note">${t("page.cacao.own_deck")}</p>
      ${this.#heap(deck, SHAPES, String, (edges) => workerTile({ seat, edges }))}
    </details>`;
  }

  /**
   * A few tiles that are swapped with those of a heap.
   * @param {string} label @param {string[]} tiles @param {string[]} heap @param {number} places
   * @param {string[]} kinds @param {(kind: string) => string} name
   */
  #slots(label, tiles, heap, places, kinds, name) {
    /** @type {[string, string][]} */
    const choices = ["", ...kinds].map((kind) => [kind, kind ? name(kind) : "–"]);
    const slots = upTo(places).map((place) =>
      select(`${label} ${place + 1}`, choices, tiles[place] ?? "", (kind) => {
        heap.push(...tiles.splice(place, 1, ...(kind ? [kind] : [])));
        take(kind, heap);
        this.changed();
      }),
    );
    return html`<div class="slots"><span class="note">${label}</span>${slots}</div>`;
  }

  /** @param {string[]} heap @param {string[]} kinds @param {(kind: string) => string} name
   * @param {(kind: string) => Markup} draw */
  #heap(heap, kinds, name, draw) {
    const counters = kinds.map((kind) => {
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
