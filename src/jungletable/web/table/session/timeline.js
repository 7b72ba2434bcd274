// A table's steps so far, and the positions between them.

/** @import { Frame, GameEvent, Step, TableUpdate } from "../../client/types.js" */
/** @import { Game } from "../types.js" */
import { fetchFrame } from "../../client/tables.js";

/** @template P, D @template {GameEvent} E */
export class Timeline {
  /** @type {Step<E>[]} */
  steps = [];
  /** @type {Map<number, Frame<P, D>>} */
  #frames = new Map();
  /** @type {number | null} */
  #seat = null;

  /** @param {string} id @param {Game<P, D, E>} game */
  constructor(id, { isMove, isHidden }) {
    this.id = id;
    this.isMove = isMove;
    this.isHidden = isHidden;
  }

  /** Takes in an update, and gives the number of earlier steps that still stand.
   * @param {TableUpdate<P, D, E>} table */
  update(table) {
    const old = this.steps;
    this.steps = [...old.slice(0, table.log.from), ...table.log.steps];
    let kept = Math.min(table.log.from, old.length);
    const most = Math.min(old.length, this.steps.length);
    /** A secret step is hidden from one seat and shown to another. @param {Step<E>[]} pair */
    const isSame = (...pair) => pair[0].move === pair[1].move || pair.some(this.isHidden);
    while (kept < most && isSame(old[kept], this.steps[kept])) kept++;
    if (kept < old.length || table.seat !== this.#seat) this.#frames = new Map();
    this.#seat = table.seat;
    const { position, details, scores, to_move } = table;
    this.#frames.set(this.steps.length, { position, details, scores, to_move });
    return kept;
  }

  /** The first point from `count` steps on at which a player is to move, or the end.
   * @param {number} count */
  stopFrom(count) {
    let stop = count;
    while (stop < this.steps.length && !this.isMove(this.steps[stop])) stop++;
    return stop;
  }

  /** The last such point before `count`, if there is one. @param {number} count */
  stopBefore(count) {
    const stop = this.steps.slice(0, count).findLastIndex(this.isMove);
    return stop < 0 ? undefined : stop;
  }

  /** @param {number} count */
  frame(count) {
    return this.#frames.get(this.stopFrom(count));
  }

  /** Makes `frame(count)` known. @param {number} count @param {string | undefined} token */
  async fetch(count, token) {
    // An update may empty the cache meanwhile; the answer then goes into the discarded one.
    const [frames, stop] = [this.#frames, this.stopFrom(count)];
    if (frames.has(stop)) return;
    frames.set(stop, await fetchFrame(this.id, token, stop));
  }
}
