// A position that is being edited. A piece comes out of its supply, and goes back there.

/** @import { BasePosition } from "../../../client/types.js" */
/** @import { Position } from "../types.js" */
import { splitTile } from "../board/module_art.js";
import { sorted, turned } from "../board/squares.js";
import { facts } from "../facts.js";
import { gemCounts, tileName } from "../modules/pieces.js";

/** @typedef {Position & BasePosition} Edited */
/** @typedef {{name: string, seat?: number}} Extra a piece that was used when none was left, and so has nowhere to go back to */

export const GEM_MINE = "gemmine";
export const MAX_COUNT = 99; // of one kind of piece in one place, whatever is typed

/** @param {string} edges @returns {string} */
export const shapeOf = (edges) => (facts.shapes.includes(edges) ? edges : shapeOf(turned(edges)));

/** @param {string} gems @param {string} colour @param {number} count */
export const withGems = (gems, colour, count) =>
  gemCounts(gems)
    .map(([one, had]) => one.repeat(one === colour ? count : had))
    .join("");

/** @param {string} gems @param {string} colour */
const countOf = (gems, colour) => gems.split(colour).length - 1;

export class Draft {
  /** @param {Edited} position @param {Extra[]} extras */
  constructor(position, extras = []) {
    this.position = position;
    this.extras = extras;
  }

  /** Takes a piece out of the first list that has one, and gives its name there.
   * @param {string} name @param {number | undefined} seat @param {(string[] | undefined)[]} lists */
  take(name, seat, ...lists) {
    for (const list of lists) {
      const index = list?.findIndex((one) => splitTile(one).tile === name) ?? -1;
      if (list && index >= 0) return list.splice(index, 1)[0];
    }
    this.extras.push({ name, seat });
    return name;
  }

  /** @param {string} name @param {number | undefined} seat @param {string[] | undefined} list */
  putBack(name, seat, list) {
    const extra = this.extras.findIndex((one) => one.name === name && one.seat === seat);
    if (extra >= 0) this.extras.splice(extra, 1);
    else list?.push(name);
  }

  /** A gem mine that has no gems yet gets an even mix from the cart.
   * @param {string} kind @param {(string[] | undefined)[]} faceUp where to look if the pile has none */
  takeJungle(kind, ...faceUp) {
    const name = this.take(kind, undefined, this.position.pile, ...faceUp);
    if (name !== GEM_MINE) return name;
    let gems = "";
    while (gems.length < facts.mine_size && this.position.cart) {
      const [[colour]] = gemCounts(this.position.cart).sort((a, b) => b[1] - a[1]);
      gems = this.moveGems(gems, colour, countOf(gems, colour) + 1);
    }
    return tileName({ tile: name, gems });
  }

  /** @param {string} name */
  putBackJungle(name) {
    const { tile, gems } = splitTile(name);
    this.putBack(tile, undefined, this.position.pile);
    for (const colour of gems) this.moveGems(colour, colour, 0);
  }

  /** Gives these gems with another number of one colour. The cart makes up the difference.
   * @param {string} gems @param {string} colour @param {number} count */
  moveGems(gems, colour, count) {
    const cart = [...(this.position.cart ?? "")];
    for (let had = countOf(gems, colour); had < count; had++) this.take(colour, undefined, cart);
    for (let had = countOf(gems, colour); had > count; had--) this.putBack(colour, undefined, cart);
    this.position.cart = withGems(this.position.cart ?? "", colour, countOf(cart.join(""), colour));
    return withGems(gems, colour, count);
  }

  /** @param {string} square */
  clear(square) {
    const { position } = this;
    const [tile, worker] = [position.jungle[square], position.workers[square]];
    // Without its tile the turn under way has not begun, so the tile returns to the hand.
    const isPlaced = square === position.placed;
    if (tile) this.putBackJungle(tile);
    if (worker) {
      const { hand = [], deck } = position.seats[worker.seat];
      const list = isPlaced && hand.length < facts.hand_size ? hand : deck;
      this.putBack(shapeOf(worker.edges), worker.seat, list);
    }
    if (isPlaced) for (const key of facts.mid_turn_keys) Reflect.deleteProperty(position, key);
    delete position.jungle[square];
    delete position.workers[square];
  }

  /** The squares of the gem mines on the board, in the order in which they are numbered. */
  get mines() {
    const { jungle } = this.position;
    return sorted(
      Object.keys(jungle).filter((square) => splitTile(jungle[square]).tile === GEM_MINE),
    );
  }
}
