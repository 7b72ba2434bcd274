// Choosing among answers: how to work, which gems to take, and which hut to build.

/** @import { Point } from "../../../ui/types.js" */
/** @import { CacaoEvent, CacaoMove } from "../types.js" */
import { centre, towards } from "../board/squares.js";

/** How many answers a phone can show at once. Gems need no words, so there is one for each digit. */
const [WORDED_PAGE, GEM_PAGE] = [6, 9];

/** A name for the edge that a move works, or the mine that it takes from. @param {CacaoEvent} move */
const edgeOf = ({ square, side }) => (side ? `${square} ${side}` : square);

/** @param {CacaoMove} move */
const effort = ({ workers = 0, bars = 0 }) => workers + bars;

/** @param {CacaoMove} a @param {CacaoMove} b */
const mostWorkFirst = (a, b) => effort(b) - effort(a) || (b.bars ?? 0) - (a.bars ?? 0);

/** @param {CacaoMove} a @param {CacaoMove} b */
const leastKeptFirst = (a, b) =>
  (b.water ?? 0) - (a.water ?? 0) || (a.bars ?? 0) - (b.bars ?? 0) || a.cacao - b.cacao;

/** Choosing how to work: what to keep, an edge and its workers, or a mine and its gems. */
export class WorkSelection {
  /** The chosen one of `targets`. @type {string | undefined} */
  edge;
  /** The move that a hint has picked out. @type {string | undefined} */
  proposed;
  page = 0;

  /** @param {CacaoMove[]} moves */
  constructor(moves) {
    this.moves = moves;
    this.isManual = Boolean(moves[0].side);
    this.isTaking = moves[0].type === "take";
    this.edges = new Map(moves.filter((move) => move.square).map((move) => [edgeOf(move), move]));
    this.targets = [...this.edges.keys()];
    if (this.targets.length === 1 || this.isTaking) this.edge = this.targets[0];
  }

  /** @param {string} edge */
  aim(edge) {
    this.edge = edge;
    this.page = 0;
  }

  /** @param {CacaoMove} move */
  take(move) {
    this.proposed = move.move;
    if (move.square) this.edge = edgeOf(move);
    this.page = this.pages.findIndex((page) => page.includes(move.move));
  }

  /** What Enter would play. */
  get move() {
    return this.options.find((move) => move === this.proposed) ?? this.options.at(0);
  }

  get #offered() {
    const offered = this.targets.length
      ? this.moves.filter((move) => edgeOf(move) === this.edge).sort(mostWorkFirst)
      : this.moves.toSorted(leastKeptFirst);
    return offered.sort((a, b) => Number(b.usual ?? false) - Number(a.usual ?? false));
  }

  get isAtMine() {
    return this.#offered.some((move) => move.gems);
  }

  /** The moves on offer, with the usual one first. Each of several pages leaves room for a button. */
  get pages() {
    const moves = this.#offered.map(({ move }) => move);
    const room = this.isAtMine ? GEM_PAGE : WORDED_PAGE;
    if (moves.length <= room) return [moves];
    const size = room - 1;
    return moves.flatMap((_, index) => (index % size ? [] : [moves.slice(index, index + size)]));
  }

  /** The moves that are shown. */
  get options() {
    return this.pages[this.page];
  }

  /** Shows other answers, if there are more. @param {number} direction */
  turn(direction) {
    const { length } = this.pages;
    this.page = (this.page + direction + length) % length;
  }

  /** @param {string} edge @returns {Point} */
  place(edge) {
    const { square, side } = /** @type {CacaoMove} */ (this.edges.get(edge));
    return side ? towards(square, side, 0.36) : centre(square);
  }
}

/** Choosing a hut. None is picked at first, so that no gold is spent by a slip. */
export class HutSelection {
  /** @type {CacaoMove | undefined} */
  picked;
  /** Whether a hint has picked out building nothing. */
  isDeclining = false;

  /** @param {CacaoMove[]} moves */
  constructor(moves) {
    this.huts = moves.filter((move) => move.hut).sort((a, b) => a.cost - b.cost);
    this.decline = moves.find((move) => !move.hut)?.move;
  }

  get move() {
    return this.picked?.move ?? this.decline;
  }

  /** @param {CacaoMove | undefined} hut */
  pick(hut) {
    this.picked = hut;
    this.isDeclining = false;
  }

  /** @param {CacaoMove} move */
  take({ move }) {
    this.picked = this.huts.find((hut) => hut.move === move);
    this.isDeclining = !this.picked;
  }
}
