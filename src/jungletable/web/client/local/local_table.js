// A table of this device. Changes run one at a time, are stored, and only then are shown.

/** @import { Row } from "./database.js" */
import { addRows, countEntries, deleteTable, readEntries } from "./database.js";
import { Engine } from "./engine.js";

/** There is one, since each holds a whole Python. Searches are short, so a take-back hardly waits. */
export const engine = new Engine();

/** @type {Map<string, LocalTable>} */
const tables = new Map();
const otherTabs = new BroadcastChannel("jungletable");
otherTabs.onmessage = ({ data: id }) => tables.get(id)?.notify();

/** @param {string} id */
export function localTable(id) {
  const table = tables.get(id) ?? new LocalTable(id);
  tables.set(id, table);
  return table;
}

export class LocalTable {
  /** How many entries the engine has been given. */
  loaded = 0;
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isThinking = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** Runs work after all earlier work, on the newest stored table.
   * @template T @param {() => Promise<T>} work */
  read(work) {
    const result = this.#queue.then(() => this.#catchUp()).then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Likewise, and stores the result's `write`. If another tab was first, the work runs again.
   * @template {{write?: Row | null}} T @param {() => Promise<T>} work */
  change(work) {
    return this.read(async () => {
      for (; ; await this.#catchUp()) {
        const result = await work();
        if (!result.write) return result;
        if (!(await addRows([result.write]))) continue;
        this.#announce();
        return result;
      }
    });
  }

  async delete() {
    await deleteTable(this.id);
    this.#announce();
  }

  notify() {
    for (const listener of this.listeners) listener();
  }

  /** Plays the bots' moves, for as long as someone is watching. */
  async playBots() {
    if (this.#isThinking) return;
    this.#isThinking = true;
    try {
      const at = { table_id: this.id };
      while (this.listeners.size) {
        const job = await this.read(() => engine.call("bot_job", at));
        if (!job) return;
        const move = await engine.call("choose", job.choose);
        const made = { ...at, number: job.number, move };
        await this.change(async () => ({ write: await engine.call("bot_move", made) }));
      }
    } finally {
      this.#isThinking = false;
    }
  }

  #announce() {
    otherTabs.postMessage(this.id);
    this.notify();
  }

  async #catchUp() {
    const count = await countEntries(this.id);
    if (count === this.loaded) return;
    const first = count < this.loaded ? 0 : this.loaded; // it has been deleted
    const entries = await readEntries(this.id, first);
    await engine.call("load", { table_id: this.id, first, entries });
    this.loaded = first + entries.length;
  }
}
