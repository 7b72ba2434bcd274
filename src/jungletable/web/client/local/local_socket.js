// Sends a local table's updates as the server's WebSocket would.

/** @import { Socket } from "../transport.js" */
/** @import { Step, TableUpdate } from "../types.js" */
/** @import { LocalTable } from "./local_table.js" */
import { Refused } from "../errors.js";
import { countEntries, readSnapshot, STORAGE_LOST, writeSnapshot } from "./database.js";
import { engine } from "./local_table.js";

let lastStream = 0;

/** @implements {Socket} */
export class LocalSocket {
  /** @type {0 | 1 | 2 | 3} */
  readyState = WebSocket.OPEN;
  /** @type {((event: any) => void) | null} */
  onopen = null;
  /** @type {((event: any) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onclose = null;
  #stream = ++lastStream;
  /** @type {Step[]} */
  #steps = [];
  #alarm = 0;
  #isWatching = false;
  #listener = () => this.#sendUpdate();

  /** @param {LocalTable} table */
  constructor(table) {
    this.table = table;
    queueMicrotask(() => this.onopen?.({}));
  }

  /** @param {string} text */
  send(text) {
    const { token } = JSON.parse(text);
    queueMicrotask(() => this.#deliver({ pong: true })); // the engine may take a while to start
    if (token !== undefined) {
      if (!this.#isWatching && token) this.#sendSnapshot();
      this.#isWatching = true;
      this.table.listeners.add(this.#listener);
      engine.call("watch", { stream: this.#stream, token });
    }
    // After a ping too: a tab that was asleep may have missed another tab's message.
    if (this.#isWatching && (token !== undefined || engine.state === "ready")) this.#sendUpdate();
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.table.listeners.delete(this.#listener);
    engine.call("unwatch", { stream: this.#stream });
  }

  async #sendSnapshot() {
    const snapshot = await readSnapshot(this.table.id);
    const isCurrent = snapshot?.entries === (await countEntries(this.table.id).catch(() => 0));
    if (snapshot && isCurrent && engine.state !== "ready") this.#deliver(snapshot.update);
  }

  async #sendUpdate() {
    const { table } = this;
    try {
      await table.read(async () => {
        if (this.readyState !== WebSocket.OPEN) return;
        const asked = { stream: this.#stream, table_id: table.id };
        const update = await engine.call("update", asked);
        if (update) this.#pass(update);
      });
      await table.playBots();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === STORAGE_LOST) return this.onclose?.({}); // so the page tries again
      const status = [401, 404].includes(error.status) ? error.status : 500;
      this.onclose?.({ code: 4000 + status, reason: error.code });
    }
  }

  /** @param {TableUpdate} update */
  #pass(update) {
    this.#steps = [...this.#steps.slice(0, update.log.from), ...update.log.steps];
    const whole = { ...update, log: { from: 0, steps: this.#steps } };
    writeSnapshot({ table: this.table.id, entries: this.table.loaded, update: whole });
    this.#deliver(update);
    // When the time is up, a bot moves for the player.
    clearTimeout(this.#alarm);
    if (update.deadline)
      this.#alarm = setTimeout(
        () => this.table.notify(),
        1000 * (update.deadline - update.now) + 50,
      );
  }

  /** @param {object} message */
  #deliver(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}
