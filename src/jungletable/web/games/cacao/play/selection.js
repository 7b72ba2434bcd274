// Choosing among Cacao's legal moves, by tile and square or by edge.

/** @import { CacaoEvent, CacaoMove, Position } from "../types.js" */
import { beside, centre, SIDES, sorted, turned } from "../board/squares.js";
import { tileName } from "../modules/pieces.js";
import { HutSelection, WorkSelection } from "./work_selection.js";

/** @typedef {Record<string, CacaoEvent[]>} Previews */

/** @param {CacaoMove[]} moves @param {{position: Position, previews: Previews}} table
 * @param {boolean} suggests whether to set up what does most at once */
export function startSelection(moves, { position, previews }, suggests) {
  const [{ type, side }] = moves;
  if (type === "build") return new HutSelection(moves);
  return side || type === "keep" || type === "take"
    ? new WorkSelection(moves)
    : new TileSelection(moves, position, suggests ? previews : {});
}

/** How much a move does at once for its player: one for each good gained, and for each worker at a
 * temple or facing a square that is about to be filled. @param {CacaoEvent[]} events */
function gain([move, ...events]) {
  /** @param {CacaoEvent} event */
  function worth({ type, seat, square, workers, amount }) {
    if (type === "open")
      return Number(move.edges[SIDES.findIndex((side) => beside(move.square, side) === square)]);
    if (seat !== move.seat) return 0;
    return type === "temple" ? workers : (amount ?? 0);
  }
  return events.reduce((sum, event) => sum + worth(event), 0);
}

/** Choosing a tile and a square: a worker tile from the hand, or a jungle tile from the display or
 * the map. */
export class TileSelection {
  /** Which of `tiles` is picked. */
  picked = 0;
  /** @type {string | undefined} */
  square;
  /** Where the mouse is. @type {string | undefined} */
  hovered;

  /** Whether the player has picked a tile. Until then, one is picked for them. */
  hasPicked = false;
  /** The tiles that the player has turned, which stay as they lie. @type {Set<number>} */
  #turned = new Set();

  /** @param {CacaoMove[]} moves @param {Position} position
   * @param {Previews} previews without them, nothing is suggested */
  constructor(moves, position, previews) {
    this.moves = moves;
    this.previews = previews;
    this.isFilling = !moves[0].edges;
    const own = this.isFilling ? position.display : (position.seats[position.turn].hand ?? []);
    const onMap = (moves.some(({ type }) => type === "map") && position.map) || [];
    /** As they lie in the hand, or the display and the map: turning a worker tile changes its entry. */
    this.tiles = [...own, ...onMap];
    /** Where the map's tiles begin. */
    this.mapStart = own.length;
    this.targets = sorted(moves.map((move) => move.square));
    this.overbuilds = new Set(
      moves.filter(({ type }) => type === "overbuild").map((move) => move.square),
    );
    if (this.isFilling) this.aim(this.targets[0]);
  }

  get tile() {
    return this.tileAt(this.square);
  }

  get spendsToken() {
    return this.picked >= this.mapStart;
  }

  /** The picked tile, the way that it would land on a square. @param {string | undefined} square */
  tileAt(square) {
    const tile = this.tiles[this.picked];
    if (this.isFilling || !square || this.#turned.has(this.picked)) return tile;
    return this.#best(square, [tile, turned(tile), turned(turned(tile)), turned(tile, -1)]);
  }

  /** The first of those that do most. @param {string} square @param {string[]} tiles */
  #best(square, tiles) {
    const gains = tiles.map((tile) => gain(this.previews[this.#find(square, tile) ?? ""] ?? []));
    return tiles[gains.indexOf(Math.max(...gains))];
  }

  /** @param {string | undefined} square @param {string} tile */
  #find(square, tile) {
    return this.moves.find(
      (one) =>
        one.square === square &&
        (one.edges ?? tileName(one)) === tile &&
        (one.type === "map") === this.spendsToken,
    )?.move;
  }

  /** @param {string | undefined} square */
  moveAt(square) {
    return this.#find(square, this.tileAt(square));
  }

  /** @param {string} square */
  aim(square) {
    this.square = square;
    if (!this.isFilling || this.hasPicked) return;
    // Only the player spends a token.
    this.picked = this.tiles.indexOf(this.#best(square, this.tiles.slice(0, this.mapStart)));
  }

  /** Whether a tap on a tile of the hand turns it. The first tap of a turn only ever picks.
   * @param {number} index */
  isInHand(index) {
    return !this.isFilling && index === this.picked && (this.hasPicked || Boolean(this.square));
  }

  /** @param {number} index */
  pick(index) {
    this.picked = index;
    this.hasPicked = true;
  }

  /** Takes a worker tile off the board, and forgets that it was turned. */
  cancel() {
    if (this.isFilling) return;
    this.square = this.hovered = undefined;
    this.hasPicked = false;
    this.#turned.clear();
  }

  get move() {
    return this.moveAt(this.square);
  }

  /** @param {string} square */
  place(square) {
    return centre(square);
  }

  /** @param {CacaoMove} move */
  take(move) {
    const tile = move.edges ?? tileName(move);
    /** @param {string} own */
    const fits = (own) => (this.isFilling ? own === tile : (own + own).includes(tile));
    this.pick(move.type === "map" ? this.tiles.findLastIndex(fits) : this.tiles.findIndex(fits));
    this.#turned.add(this.picked);
    this.tiles[this.picked] = tile;
    this.square = move.square;
  }

  /** Turns a worker tile; of jungle tiles, takes the next. @param {number} direction */
  turn(direction) {
    if (this.isFilling) return this.pick((this.picked + 1) % this.tiles.length);
    this.tiles[this.picked] = turned(this.tileAt(this.square ?? this.hovered), direction);
    this.#turned.add(this.picked);
    this.hasPicked = true;
  }
}
