// A move in the making: a run of islanders. It only looks runs up among the server's legal moves.

import { cycle } from "../../../ui/geometry.js";
import { POT } from "../board/board.js";

/** @typedef {[first: number, last: number]} Run */

/** @param {string} move @returns {Run} */
export function runOf(move) {
  const [first, last = first] = move.match(/\d+/g)?.map(Number) ?? [POT];
  return [first, last];
}

/** @param {Run} run */
export function moveOf([first, last]) {
  if (first === POT) return "move pot";
  return first === last ? `move ${first}` : `move ${first}-${last}`;
}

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

  /** @param {string[]} moves @param {number[][]} groups */
  constructor(moves, groups) {
    this.groups = groups;
    this.mustPass = moves[0] === "pass";
    /** Front first, and the longer of two first. */
    this.runs = this.mustPass ? [] : moves.map(runOf).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    if (this.runs.length === 1) this.run = this.runs[0];
  }

  /** The chosen run as one of `runs`, if it can move. */
  get legal() {
    const { run } = this;
    return run && this.runs.find(([first, last]) => first === run[0] && last === run[1]);
  }

  get move() {
    return this.mustPass ? "pass" : this.legal && moveOf(this.legal);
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
