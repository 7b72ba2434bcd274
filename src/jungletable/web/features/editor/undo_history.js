// An editor's undo history. It is stored, since an address can hold only a playable position.

import { load, store } from "../../storage/local_storage.js";

const MAX_UNDO = 100;

export class UndoHistory {
  #key;
  /** As JSON text, the present one last. @type {string[]} */
  #states;
  /** Until the first change, the stored states of another position are left alone. */
  #isStored;

  /** Goes on with the stored states if they are this address's, or if it names no position.
   * @param {string} game @param {unknown} first */
  constructor(game, first) {
    this.#key = `drafts.${game}`;
    const stored = load(this.#key, { address: "", states: /** @type {string[]} */ ([]) });
    this.#isStored =
      stored.states.length > 0 && [stored.address, `#/edit/${game}`].includes(location.hash);
    this.#states = this.#isStored ? stored.states : [JSON.stringify(first)];
  }

  get present() {
    return JSON.parse(this.#states[this.#states.length - 1]);
  }

  get canUndo() {
    return this.#states.length > 1;
  }

  /** @param {unknown} state */
  push(state) {
    const text = JSON.stringify(state);
    if (text === this.#states.at(-1)) return;
    this.#states = [...this.#states.slice(-MAX_UNDO), text];
    this.#isStored = true;
    this.save();
  }

  undo() {
    if (this.canUndo) this.#states.pop();
    this.save();
  }

  /** Under the present address. */
  save() {
    if (this.#isStored) store(this.#key, { address: location.hash, states: this.#states });
  }
}
