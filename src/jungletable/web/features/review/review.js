// A review as it comes in from the server, decision by decision.

/** @import { Decision, Outline, Step } from "../../client/types.js" */
import { NoAnswer, Refused, reason, request, TIMEOUT, within } from "../../client/transport.js";
import { redraw } from "../../ui/screen.js";

export class Review {
  /** @type {Outline | undefined} */
  outline;
  /** By their index among the moves. @type {Map<number, Decision>} */
  decisions = new Map();
  /** Of the line that it is about. @type {Step[]} */
  steps = [];
  isRunning = false;
  error = "";
  #stopping = new AbortController();

  /** @param {string} path @param {{body: object, token?: string}} sent */
  constructor(path, sent) {
    this.path = path;
    this.sent = sent;
  }

  async start() {
    this.#stopping = new AbortController();
    const { signal } = this.#stopping;
    this.isRunning = true;
    this.error = "";
    try {
      const { body } = await request(this.path, { ...this.sent, signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      let rest = "";
      const next = () => reader && within(reader.read(), 2 * TIMEOUT);
      for (let part = await next(); part && !part.done; part = await next()) {
        const events = (rest + part.value).split("\n\n");
        rest = events.pop() ?? "";
        // The other events only keep the connection open.
        for (const event of events) {
          if (event.startsWith("data:")) this.#take(JSON.parse(event.slice(5)));
        }
        redraw();
      }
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
