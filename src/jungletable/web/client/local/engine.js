// A Web Worker that runs the package `jungletable.worker`, and the state of its download.

import { Refused } from "../errors.js";
import { lookForNewBuild } from "./trouble.js";

/** @typedef {"idle" | "loading" | "ready" | "failed" | "unsupported"} EngineState */

export class Engine extends EventTarget {
  /** @type {EngineState} */
  state = "idle";
  /** The share of the download that has arrived. */
  progress = 0;
  /** Whether a call waits for a network whose download has failed, and is being tried again. */
  isStalled = false;
  /** @type {Worker | undefined} */
  #worker;
  /** The calls that have no answer yet. They outlast a failed download.
   * @type {Map<number, {message: object, resolve(value: any): void, reject(error: Error): void}>} */
  #calls = new Map();
  #lastCall = 0;
  #hasRun = false;

  /** Resolves once it is ready. @type {Promise<void>} */
  loaded = new Promise((resolve) => {
    this.addEventListener("change", () => this.state === "ready" && resolve());
  });

  get isAwaited() {
    return this.#calls.size > 0;
  }

  /** Starts the worker, or starts it again after a failure. */
  start() {
    if (this.state !== "idle" && this.state !== "failed") return;
    if (this.#hasRun) return location.reload(); // it has crashed, and its tables are lost with it
    if (!("WebAssembly" in globalThis && "Worker" in globalThis))
      return this.#become("unsupported");
    this.#worker = new Worker(new URL("engine_worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#receive({ state: "failed" });
    this.progress = 0;
    this.#become("loading");
  }

  /** Calls a method in `worker/rpc.py`. It waits for as long as the engine takes to load.
   * @param {string} method @param {object} values @returns {Promise<any>} */
  call(method, values) {
    if (this.state === "idle") this.start();
    const language = document.documentElement.lang;
    const message = { id: ++this.#lastCall, method, values: JSON.stringify(values), language };
    return new Promise((resolve, reject) => {
      this.#calls.set(message.id, { message, resolve, reject });
      if (this.state === "ready") this.#worker?.postMessage(message);
      else this.#become(this.state);
    });
  }

  /** @param {{state?: EngineState, progress?: number, isStalled?: boolean, id?: number, result?: string}} data */
  #receive({ state, progress, isStalled, id = 0, result }) {
    if (state === "failed" || isStalled) lookForNewBuild();
    if (isStalled !== undefined) {
      this.isStalled = isStalled;
      return this.#become(this.state);
    }
    if (state === "failed" || state === "unsupported") this.#worker?.terminate();
    if (state === "ready") {
      this.#hasRun = true;
      for (const { message } of this.#calls.values()) this.#worker?.postMessage(message);
    }
    this.progress = progress ?? this.progress;
    if (state) return this.#become(state);
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    const { value, refusal, status, fault } = JSON.parse(result ?? "{}");
    if (fault) console.error(fault);
    if (refusal || fault) call?.reject(new Refused(refusal ?? FAULT, status ?? 500));
    else call?.resolve(value);
  }

  /** @param {EngineState} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

const FAULT = { code: "app.fault", message: "", details: {} };
