// A review as it comes in from the server, decision by decision.

/** @import { ReviewStream } from "../../client/study.js" */
/** @import { Decision, Outline, Step } from "../../client/types.js" */
import { NoAnswer, Refused } from "../../client/errors.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";

export class Review {
  /** @type {Outline | undefined} */
  outline;
  /** By their index among the moves. @type {Map<number, Decision>} */
  decisions = new Map();
  /** The steps of the line under review. @type {Step[]} */
  steps = [];
  isRunning = false;
  error = "";
  #stopping = new AbortController();

  /** @param {ReviewStream} stream */
  constructor(stream) {
    this.stream = stream;
  }

  async start() {
    this.#stopping = new AbortController();
    const { signal } = this.#stopping;
    this.isRunning = true;
    this.error = "";
    try {
      await this.stream((part) => this.#take(part), signal);
    } catch (error) {
      if (!signal.aborted) this.error = reason(error instanceof Refused ? error : new NoAnswer());
      this.stop();
    }
    this.isRunning = false;
    redraw();
  }

  stop() {
    this.#stopping.abort();
  }

  /** @param {Outline | Decision} found */
  #take(found) {
    if ("graph" in found) this.outline = found;
    else this.decisions.set(found.index, found);
    redraw();
  }

  /** Those that lost more than the search's noise, the costliest first. */
  get errors() {
    const real = [...this.decisions.values()].filter((decision) => decision.verdict);
    return real.sort((one, other) => other.loss - one.loss);
  }

  /** A search's chances take the place of the first quick ones. */
  get graph() {
    return (this.outline?.graph ?? []).map((point) => this.decisions.get(point.index) ?? point);
  }
}
