// Choosing among Cacao's legal moves, by tile and square or by edge.

/** @import { Point } from "../../../ui/types.js" */
/** @import { CacaoEvent, CacaoMove, Position } from "../types.js" */
import { centre, sorted, towards, turned } from "../board/squares.js";

/** @param {CacaoMove[]} moves @param {{position: Position}} frame */
export function startSelection(moves, { position }) {
  const isWork = moves[0].type === "keep" || moves[0].side;
  return isWork ? new WorkSelection(moves) : new TileSelection(moves, position);
}

/** A name for the edge that a move works. @param {CacaoEvent} move */
const edgeOf = ({ square, side }) => `${square} ${side}`;

/** Choosing a tile and a square: a worker tile from the hand, or a jungle tile from the display. */
export class TileSelection {
  /** Which of `tiles` is picked. */
  picked = 0;
  /** @type {string | undefined} */
  square;
  /** Where the mouse is. @type {string | undefined} */
  hovered;

  /** @param {CacaoMove[]} moves @param {Position} position */
  constructor(moves, position) {
    this.moves = moves;
    this.isFilling = moves[0].type === "fill";
    /** As they lie now: turning a worker tile changes its entry. */
    this.tiles = [
      ...(this.isFilling ? position.display : (position.seats[position.turn].hand ?? [])),
    ];
    this.targets = sorted(moves.map((move) => move.square));
    this.overbuilds = new Set(
      moves.filter(({ type }) => type === "overbuild").map((move) => move.square),
    );
    if (this.isFilling) this.square = this.targets[0];
  }

  get tile() {
    return this.tiles[this.picked];
  }

  /** @param {string | undefined} square */
  moveAt(square) {
    return this.moves.find((one) => one.square === square && (one.edges ?? one.tile) === this.tile)
      ?.move;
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
    const tile = move.edges ?? move.tile;
    /** @param {string} own */
    const fits = (own) => (this.isFilling ? own === tile : (own + own).includes(tile));
    this.picked = this.tiles.findIndex(fits);
    this.tiles[this.picked] = tile;
    this.square = move.square;
  }

  /** Turns a worker tile; of jungle tiles, takes the other. @param {number} direction */
  turn(direction) {
    if (this.isFilling) this.picked = (this.picked + 1) % this.tiles.length;
    else this.tiles[this.picked] = turned(this.tiles[this.picked], direction);
  }
}

/** Choosing how to work: cacao to keep, or an edge and its workers. */
export class WorkSelection {
  /** The chosen one of `targets`. @type {string | undefined} */
  edge;
  /** The move that a hint has picked out. @type {string | undefined} */
  proposed;

  /** @param {CacaoMove[]} moves */
  constructor(moves) {
    this.moves = moves;
    this.edges = new Map(moves.filter((move) => move.side).map((move) => [edgeOf(move), move]));
    this.targets = [...this.edges.keys()];
    if (this.targets.length === 1) this.edge = this.targets[0];
  }

  /** @param {CacaoMove} move */
  take(move) {
    this.proposed = move.move;
    if (this.isManual) this.edge = edgeOf(move);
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
    const offered = this.isManual
      ? this.moves
          .filter((move) => edgeOf(move) === this.edge)
          .sort((a, b) => b.workers - a.workers)
      : this.moves.toSorted((a, b) => a.cacao - b.cacao);
    return offered.map(({ move }) => move);
  }

  /** @param {string} edge @returns {Point} */
  place(edge) {
    const { square, side } = /** @type {CacaoMove} */ (this.edges.get(edge));
    return towards(square, side, 0.36);
  }
}
