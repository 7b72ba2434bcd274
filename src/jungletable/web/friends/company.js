// The people at a table who are not at this device: their chat, their requests and the clock.

/** @import { ChatLine, Table } from "../shell/types.js" */
import { call, reason } from "../shell/api.js";
import { savedTable } from "../shell/saved.js";
import { announce, redraw } from "../shell/screen.js";
import { seatName } from "../shell/seats.js";
import { settings } from "../shell/settings.js";
import { sound } from "../shell/sound.js";

const GLIMPSE = 6000; // how long a new line of chat shows over the board

export class Company {
  /** @type {ChatLine[]} */
  chat = [];
  /** How many of the lines have been seen. */
  read = 0;
  /** @type {ChatLine | undefined} */
  glimpse;
  /** Why the last call was refused. */
  refusal = "";
  /** New tokens asked for on behalf of other seats. @type {Record<number, string>} */
  reissued = {};
  #clockOffset = 0;
  #ticker = 0;
  #glimpseTimer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.chat = table.chat.lines;
    this.read = this.chat.length;
    this.receive(table);
  }

  close() {
    clearInterval(this.#ticker);
    clearTimeout(this.#glimpseTimer);
  }

  /** @param {Table} table */
  receive(table) {
    const known = this.chat.length;
    this.table = table;
    this.chat = [...this.chat.slice(0, table.chat.from), ...table.chat.lines];
    this.#clockOffset = table.now - Date.now() / 1000;
    clearInterval(this.#ticker);
    if (table.deadline) this.#ticker = setInterval(redraw, 1000);
    if ((this.chat.at(-1)?.seat ?? -1) in this.tokens) this.read = this.chat.length;
    const latest = this.chat.slice(known).findLast((line) => !(line.seat in this.tokens));
    if (!latest || settings.muteChat) return;
    this.glimpse = latest;
    announce(`${this.name(latest.seat)}: ${latest.text}`);
    sound("turn");
    clearTimeout(this.#glimpseTimer);
    this.#glimpseTimer = setTimeout(() => {
      this.glimpse = undefined;
      redraw();
    }, GLIMPSE);
  }

  /** The tokens of this device, by seat. */
  get tokens() {
    return savedTable(this.table.id)?.tokens ?? {};
  }

  /** The seat that this device speaks for. */
  get seat() {
    return this.table.seat;
  }

  /** Whether anyone plays from another device. */
  get isOnline() {
    const { tokens } = this;
    return this.table.seats.some(({ kind }, seat) => kind === "human" && !(seat in tokens));
  }

  get secondsLeft() {
    const { deadline } = this.table;
    return deadline && Math.max(0, Math.ceil(deadline - this.#clockOffset - Date.now() / 1000));
  }

  /** @param {number} seat */
  name(seat) {
    return seatName(this.table.seats, seat);
  }

  /** @param {number} seat */
  isAway(seat) {
    const { seats, present } = this.table;
    const isElsewhere = seats[seat].kind === "human" && !(seat in this.tokens);
    return isElsewhere && Boolean(seats[seat].taken) && !present.includes(seat);
  }

  /**
   * Gives the answer, or nothing if the call is refused.
   * @param {string} path @param {object} body @param {string} [token] by default the own seat's
   */
  async post(path, body, token = this.tokens[this.seat ?? -1]) {
    this.refusal = "";
    try {
      return await call(`tables/${this.table.id}/${path}`, { body, token });
    } catch (error) {
      this.refusal = reason(error);
    } finally {
      redraw();
    }
  }

  /** For each seat of this device that is asked. @param {boolean} agree */
  async answer(agree) {
    const { request } = this.table;
    if (!request) return;
    const asked = request.waiting.filter((seat) => seat in this.tokens);
    for (const seat of agree ? asked : [this.seat ?? -1]) {
      await this.post("answers", { number: request.number, agree }, this.tokens[seat]);
    }
  }
}
