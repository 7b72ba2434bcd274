// A move in the making. It only sorts the server's legal moves by tile and square.

/** @import { Point } from "../../../ui/types.js" */
/** @import { Position } from "../types.js" */
import { centre, sorted, towards, turned } from "../board/squares.js";

/** Choosing a tile and a square: a worker tile from the hand, or a jungle tile from the display. */
export class TileSelection {
  /** Which of `tiles` is picked. */
  picked = 0;
  /** @type {string | undefined} */
  square;
  /** Where the mouse is. @type {string | undefined} */
  hovered;

  /** @param {string[]} moves @param {Position} position */
  constructor(moves, position) {
    this.isFilling = moves[0].startsWith("fill");
    /** As they lie now: turning a worker tile changes its entry. */
    this.tiles = [
      ...(this.isFilling ? position.display : (position.seats[position.turn].hand ?? [])),
    ];
    /** The verb for each square. */
    this.verbs = new Map(moves.map((move) => move.split(" ")).map(([verb, , at]) => [at, verb]));
    this.targets = sorted(this.verbs.keys());
    if (this.isFilling) this.square = this.targets[0];
  }

  get tile() {
    return this.tiles[this.picked];
  }

  get canOverbuild() {
    return [...this.verbs.values()].includes("overbuild");
  }

  /** @param {string | undefined} square */
  moveAt(square) {
    return square ? `${this.verbs.get(square)} ${this.tile} ${square}` : undefined;
  }

  get move() {
    return this.moveAt(this.square);
  }

  /** @param {string} square */
  place(square) {
    return centre(square);
  }

  /** @param {string} move one of the legal ones */
  take(move) {
    const [, tile, square] = move.split(" ");
    /** @param {string} own */
    const fits = (own) => (this.isFilling ? own === tile : (own + own).includes(tile));
    this.picked = this.tiles.findIndex(fits);
    this.tiles[this.picked] = tile;
    this.square = square;
  }

  /** Turns a worker tile; of jungle tiles, takes the other. @param {number} direction */
  turn(direction) {
    if (this.isFilling) this.picked = (this.picked + 1) % this.tiles.length;
    else this.tiles[this.picked] = turned(this.tiles[this.picked], direction);
  }
}

/** Choosing how to work: cacao to keep, or an edge and its workers. */
export class WorkSelection {
  /** The chosen edge, like `1,0 N`. @type {string | undefined} */
  edge;
  /** The move that a hint has picked out. @type {string | undefined} */
  proposed;

  /** @param {string[]} moves */
  constructor(moves) {
    this.moves = moves;
    const uses = moves.filter((move) => move.startsWith("use"));
    this.targets = [...new Set(uses.map((move) => move.split(" ").slice(1, 3).join(" ")))];
    if (this.targets.length === 1) this.edge = this.targets[0];
  }

  /** @param {string} move one of the legal ones */
  take(move) {
    this.proposed = move;
    if (this.isManual) this.edge = move.split(" ").slice(1, 3).join(" ");
  }

  /** What Enter would play. */
  get move() {
    return this.options.find((move) => move === this.proposed) ?? this.options.at(0);
  }

  get isManual() {
    return this.targets.length > 0;
  }

  /** The moves on offer, with the most work first. */
  get options() {
    if (!this.isManual) return this.moves.toSorted();
    return this.moves
      .filter((move) => move.startsWith(`use ${this.edge} `))
      .sort()
      .reverse();
  }

  /** @param {string} edge @returns {Point} */
  place(edge) {
    const [square, side] = edge.split(" ");
    return towards(square, side, 0.36);
  }
}
