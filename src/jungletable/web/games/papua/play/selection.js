// Choosing among Papua's legal moves, by a run of islanders.

/** @import { PapuaMove } from "../types.js" */
import { cycle } from "../../../ui/geometry.js";

/** @typedef {[first: number, last: number]} Run */

/** @param {number[]} run @param {number} space */
const holds = ([first, last], space) => first <= space && space <= last;

export class RunSelection {
  /** @type {Run | undefined} */
  run;
  /** The islander tapped first, while the other end of the run is still to be tapped.
   * @type {number | undefined} */
  anchor;
  /** @type {Run | undefined} */
  hovered;

  /** @param {PapuaMove[]} moves @param {number[][]} groups */
  constructor(moves, groups) {
    this.groups = groups;
    this.moves = moves;
    this.mustPass = moves[0].type === "pass";
    /** Front first, and the longer of two first. */
    this.runs = this.mustPass
      ? []
      : moves
          .map(({ first, last }) => /** @type {Run} */ ([first, last]))
          .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    if (this.runs.length === 1) this.run = this.runs[0];
  }

  /** The chosen run as one of `runs`, if it can move. */
  get legal() {
    const { run } = this;
    return run && this.runs.find(([first, last]) => first === run[0] && last === run[1]);
  }

  get move() {
    return this.mustPass ? this.moves[0].move : this.moveOf(this.run);
  }

  /** The legal move of a run, if it has one. @param {Run | undefined} run */
  moveOf(run) {
    return run && this.moves.find(({ first, last }) => first === run[0] && last === run[1])?.move;
  }

  /** @param {PapuaMove} move */
  take({ first, last }) {
    if (!this.mustPass) this.span(first, last);
  }

  /** @param {number} space */
  groupOf(space) {
    return this.groups.find((group) => holds(group, space));
  }

  /** The moves that take this islander along: alone first, then the longest.
   * @param {number} space */
  runsWith(space) {
    /** @param {Run} run */
    const rank = ([first, last]) => (first === last ? Number.MAX_SAFE_INTEGER : last - first);
    return this.runs.filter((run) => holds(run, space)).sort((a, b) => rank(b) - rank(a));
  }

  /** @param {number} space where an islander stands */
  tap(space) {
    const { run, anchor } = this;
    const group = this.groupOf(space);
    if (anchor === space) {
      this.run = cycle(this.runsWith(space), this.legal, 1) ?? run;
    } else if (group && anchor !== undefined && holds(group, anchor)) {
      this.span(anchor, space);
    } else if (group && run && holds(group, run[0]) && !holds(run, space)) {
      this.span(Math.min(run[0], space), Math.max(run[1], space));
    } else {
      this.run = this.runsWith(space)[0] ?? [space, space];
      this.anchor = space;
    }
  }

  /** @param {number} one @param {number} other */
  span(one, other) {
    this.run = [Math.min(one, other), Math.max(one, other)];
    this.anchor = undefined;
  }

  /** @param {number} direction */
  next(direction) {
    this.run = cycle(this.runs, this.legal, direction);
    this.anchor = undefined;
  }

  clear() {
    this.run = this.runs.length === 1 ? this.runs[0] : undefined;
    this.anchor = this.hovered = undefined;
  }
}
