// The move or take-back on its way to the server. It is sent again until the table has changed,
// and its version keeps it from counting twice.

/** @import { Retry } from "../../client/tables.js" */
/** @import { Step } from "../../client/types.js" */
import { Refused } from "../../client/errors.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";

const SLOW_AFTER = 500; // a quicker answer needs no word

export class Outbox {
  /** @type {"quick" | "slow" | "stalled"} */
  progress = "quick";
  /** @type {{version: number, index: number, move?: string, stopping: AbortController} | undefined} */
  #sent;
  #timer = 0;

  /** @param {() => void} checkSocket @param {(words: string) => void} say */
  constructor(checkSocket, say) {
    this.checkSocket = checkSocket;
    this.say = say;
  }

  get isBusy() {
    return Boolean(this.#sent);
  }

  /**
   * @param {(retry: Retry) => Promise<unknown>} deliver
   * @param {{version: number, index: number, move?: string}} sent `index` is the move's among the steps
   */
  async send(deliver, sent) {
    const stopping = new AbortController();
    const { signal } = stopping;
    this.#sent = { ...sent, stopping };
    this.#timer = setTimeout(() => this.#report("slow"), SLOW_AFTER);
    const stalled = () => {
      this.#report("stalled");
      this.checkSocket();
    };
    redraw();
    try {
      await deliver({ signal, stalled, tries: Number.POSITIVE_INFINITY });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refused && error.code === "server.old_version")) {
        this.close();
        return this.say(reason(error));
      }
      if (!sent.move) this.say(t("page.table.overtaken"));
    }
    // The new position comes over the socket, with its events.
    if (!signal.aborted) this.checkSocket();
  }

  /** @param {number} version @param {Step[]} steps of the table as it is now */
  receive(version, steps) {
    const sent = this.#sent;
    if (!sent || version === sent.version) return;
    this.close();
    const step = steps[sent.index];
    if (sent.move && (step?.move !== sent.move || step.late)) this.say(t("page.table.not_played"));
  }

  close() {
    clearTimeout(this.#timer);
    this.#sent?.stopping.abort();
    this.#sent = undefined;
    this.progress = "quick";
  }

  /** @param {Outbox["progress"]} progress */
  #report(progress) {
    clearTimeout(this.#timer);
    this.progress = progress;
    redraw();
  }
}
