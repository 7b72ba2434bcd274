// An editor's undo history. It is stored, since an address can hold only a playable position.

import { load, store } from "../../storage/local_storage.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";

const MAX_UNDO = 100;

export class UndoHistory {
  #key;
  /** As JSON text, the present one last. @type {string[]} */
  #states;
  /** Until the first change, the stored states of another position are left alone. */
  #isStored;

  /** Goes on with the stored states if they are this address's, or if it names no position.
   * Another tab may have stored its own since, so this tab's come first.
   * @param {string} game @param {unknown} first @param {boolean} isNew whether to start afresh anyway */
  constructor(game, first, isNew) {
    this.#key = `drafts.${game}`;
    const own = loadForTab(this.#key);
    /** @type {{address: string, states: string[]}} */
    const stored =
      own?.address === location.hash ? own : load(this.#key, { address: "", states: [] });
    const isThis = [stored.address, `#/edit/${game}`].includes(location.hash);
    this.#states =
      !isNew && isThis && stored.states.length ? stored.states : [JSON.stringify(first)];
    this.#isStored = this.#states.length > 1;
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
    const draft = { address: location.hash, states: this.#states };
    storeForTab(this.#key, draft);
    if (this.#isStored) store(this.#key, draft);
  }
}
