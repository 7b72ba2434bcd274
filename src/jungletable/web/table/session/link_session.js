// A game by link, at this device's own table.

/** @import { GameEvent } from "../../client/types.js" */
import { undoEntry } from "../../client/real_tables.js";
import { LiveSession } from "./live_session.js";

/** @template [P=unknown] @template [D=unknown] @template {GameEvent} [E=GameEvent]
 * @extends {LiveSession<P, D, E>} */
export class LinkSession extends LiveSession {
  /** Only what no link holds yet can be taken back, so nobody is asked. */
  async takeBack() {
    if (!this.canTakeBack) return;
    const { id, version } = this.table;
    await this.post((retry) => undoEntry(id, this.token, version, retry));
  }

  /** The index of the last step that this device's player made, or -1. */
  get lastOwnStep() {
    return this.timeline.steps.findLastIndex(
      (step) => this.game.isMove(step) && step.events[0].seat === this.table.seat,
    );
  }
}
