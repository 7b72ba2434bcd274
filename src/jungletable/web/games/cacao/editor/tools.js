// The editor's tools: what a tap does to the board.

/** @import { Markup } from "../../../ui/types.js" */
/** @import { Draft, Edited } from "./draft.js" */
import { toolButton } from "../../../ui/controls.js";
import { upTo } from "../../../ui/geometry.js";
import { icon } from "../../../ui/icons.js";
import { redraw } from "../../../ui/screen.js";
import { badge, colourName } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { splitTile } from "../board/module_art.js";
import { centre, TILE, turned } from "../board/squares.js";
import { good, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { shapeOf } from "./draft.js";
import { jungleKinds, shapeKinds } from "./kinds.js";

/** @typedef {{action: "lay" | "erase" | "cover" | "emperor", tile: string, shape: string, seat: number}} Choice */

/** @param {string} square */
export const isJungle = (square) => (centre(square).x + centre(square).y) % (2 * TILE) === 0;

/** @param {string} name */
const large = (name) => tileIcon(svg`<g transform="scale(2.4)">${good(name)}</g>`);

export class Tools {
  /** @type {Choice} */
  #chosen = { action: "lay", tile: "", shape: "", seat: 0 };

  /** Drops a choice that this position's game does not have. @param {Edited} position */
  fit(position) {
    const chosen = this.#chosen;
    const [tiles, shapes] = [jungleKinds(position), shapeKinds(position)];
    if (!tiles.includes(chosen.tile)) chosen.tile = tiles[0];
    if (!shapes.includes(chosen.shape)) chosen.shape = shapes[0];
    if (chosen.action === "emperor" && !position.emperor) chosen.action = "lay";
    chosen.seat %= position.players;
  }

  /** @param {Draft} draft @param {string} square */
  use(draft, square) {
    const { position } = draft;
    const { jungle, workers, display, map, seats } = position;
    const { action, tile, shape, seat } = this.#chosen;
    const [laid, worker] = [splitTile(jungle[square] ?? "").tile, workers[square]];
    const isSame = worker?.seat === seat && shapeOf(worker.edges) === shape;
    if (action === "emperor") position.emperor = square;
    else if (action === "cover") {
      if (worker) worker.overbuilt = !worker.overbuilt;
    } else if (action === "lay" && isSame) worker.edges = turned(worker.edges);
    else {
      draft.clear(square);
      if (action === "lay" && isJungle(square) && laid !== tile) {
        jungle[square] = draft.takeJungle(tile, map, display);
      } else if (action === "lay" && !isJungle(square)) {
        workers[square] = { seat, edges: shape, overbuilt: false };
        draft.take(shape, seat, seats[seat].deck, seats[seat].hand);
      }
    }
    position.filled &&= position.filled.filter((one) => one in jungle);
  }

  /** @param {string} label @param {Markup} picture @param {Partial<Choice>} own */
  #button(label, picture, own) {
    /** @type {Choice} */
    const choice = { ...this.#chosen, action: "lay", ...own };
    const isOn = JSON.stringify(choice) === JSON.stringify(this.#chosen);
    return toolButton(label, picture, isOn, () => {
      this.#chosen = choice;
      redraw();
    });
  }

  /** @param {Edited} position */
  draw(position) {
    const tiles = jungleKinds(position).map((tile) =>
      this.#button(t(`cacao.tile.${tile}`), tileIcon(jungleTile(tile)), { tile }),
    );
    const seats = upTo(position.players).map((seat) =>
      this.#button(colourName(seat), badge(seat), { seat }),
    );
    const shapes = shapeKinds(position).map((shape) =>
      this.#button(
        shapeName(shape),
        tileIcon(workerTile({ seat: this.#chosen.seat, edges: shape })),
        { shape },
      ),
    );
    const others = [
      this.#button(t("page.cacao.overbuilt"), large("sun"), { action: "cover" }),
      position.emperor
        ? this.#button(t("page.cacao.editor.emperor"), large("emperor"), { action: "emperor" })
        : nothing,
      this.#button(t("page.study.erase"), icon("remove"), { action: "erase" }),
    ];
    const rows = position.options.modules
      ? html`
        <div class="tool-row long">${tiles}</div>
        <div class="tool-row long">${shapes}</div>
        <div class="tool-row">${seats}${others}</div>`
      : html`
        <div class="tool-row">${tiles}</div>
        <div class="tool-row">${seats}${shapes}${others}</div>`;
    return html`${rows}<p class="note">${t("page.cacao.editor_note")}</p>`;
  }
}
