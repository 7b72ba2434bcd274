// The people at a table who are not at this device: their chat, their requests and the clock.

/** @import { Catalogue, ChatLine, TableRequest, TableUpdate } from "../../client/types.js" */
/** @import { Token } from "../../client/tables.js" */
import { Refused } from "../../client/errors.js";
import {
  answerRequest,
  freeSeat,
  makeRequest,
  replaceToken,
  sendChat,
  takeSeat,
} from "../../client/tables.js";
import { ownToken, randomToken } from "../../storage/pending_tokens.js";
import { needsNewName, playerKey } from "../../storage/player.js";
import { noteReissue, noteTable, savedTable } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { counts } from "../../table/stakes.js";
import { sound } from "../../ui/effects/sound.js";
import { announce, redraw } from "../../ui/screen.js";
import { brief, seatName } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { becomePlayer } from "../player/account.js";
import { noteStatus } from "./saved_status.js";

const PREVIEW_TIME = 6000; // how long a new line of chat shows over the board

export class RemotePlayers {
  /** The line of chat that is being written. */
  draft = "";
  /** @type {ChatLine | undefined} */
  chatPreview;
  /** Why the last call was refused. */
  refusal = "";
  /** How many calls have been made. */
  calls = 0;
  isBusy = false;
  /** Whether this device has asked to give up its seat. */
  isLeaving = false;
  /** The banners that have been closed. @type {Set<string | undefined>} */
  dismissed = new Set();
  /** How many messages there have been, so that one that was closed stays closed. */
  messages = 0;
  /** Whether the message says how a request ended. */
  #isAboutRequest = false;
  /** How many lines of the chat have been seen. */
  #read;
  /** A line that has been sent, and not answered for. @type {{text: string, key: string} | undefined} */
  #unanswered;
  #clockOffset = 0;
  #ticker = 0;
  #previewTimer = 0;

  /**
   * @param {Catalogue} catalogue @param {TableUpdate} table
   * @param {string | undefined} message for the banner, about something that happened to this player
   * @param {() => Promise<void>} claim looks whether a new token of this device works
   */
  constructor(catalogue, table, message, claim) {
    this.catalogue = catalogue;
    this.table = table;
    this.message = message;
    this.claim = claim;
    this.chat = table.chat.lines;
    const saved = savedTable(table.id);
    this.#read = saved ? (saved.chatRead ?? 0) : this.chat.length;
  }

  close() {
    clearInterval(this.#ticker);
    clearTimeout(this.#previewTimer);
  }

  /** @param {TableUpdate} table */
  receive(table) {
    const before = this.table;
    this.table = table;
    this.#clockOffset = table.now - Date.now() / 1000;
    clearInterval(this.#ticker);
    if (table.deadline) this.#ticker = setInterval(redraw, 1000);
    // A message has been read once its reader has moved.
    if (before.legal_moves.length && table.log.steps.length && before.version < table.version)
      this.message = undefined;
    if (!table.timed_out.includes(table.seat ?? -1)) this.dismissed.delete("late");
    const isOvertaken = table.request || table.outcome?.number !== before.outcome?.number;
    if (this.#isAboutRequest && isOvertaken) this.message = undefined;
    const redealt = table.redealt.slice(before.redealt.length).at(-1);
    if (redealt !== undefined && table.played.includes(redealt))
      this.#say(t("page.friends.hand_redealt", { name: brief(this.name(redealt)) }));
    this.#receiveOutcome();
    // A link made for someone has done its work once they are back.
    for (const seat of table.present) {
      if (savedTable(table.id)?.reissued?.[seat]) noteReissue(table.id, seat, undefined);
    }
    this.#receiveChat();
    noteStatus(table, this.catalogue.chat);
  }

  /** @param {string} message */
  showMessage(message) {
    if (message !== this.message) this.#say(message);
    redraw();
  }

  /** @param {string} message */
  #say(message, isAboutRequest = false) {
    this.message = message;
    this.messages++;
    this.#isAboutRequest = isAboutRequest;
  }

  /** Tells the asker how a request ended, even if they were away at the time. */
  #receiveOutcome() {
    const { id, outcome } = this.table;
    if (!outcome || !(outcome.by in this.tokens) || savedTable(id)?.heard === outcome.number)
      return;
    noteTable(id, { heard: outcome.number });
    const { what, result, refused_by } = outcome;
    if (what === "reissue" && result !== "granted") noteReissue(id, outcome.seat, undefined);
    const name = brief(this.name(refused_by ?? outcome.seat));
    const wish = { what: what === "standin" && counts(this.table) ? "forfeit" : what };
    if (result === "refused") this.#say(t("page.friends.refused", { ...wish, name }), true);
    if (result === "lapsed") this.#say(t("page.friends.lapsed", wish), true);
    if (result === "granted" && what === "reissue")
      this.#say(t("page.friends.link_works", { name }), true);
  }

  #receiveChat() {
    const known = this.chat.length;
    this.chat = [...this.chat.slice(0, this.table.chat.from), ...this.table.chat.lines];
    const shown = this.chatPreview;
    // The host may have removed its text.
    if (shown) this.chatPreview = this.chat.findLast(({ at }) => at === shown.at);
    if ((this.chat.at(-1)?.seat ?? -1) in this.tokens) this.markRead();
    const latest = this.chat.slice(known).findLast((line) => !(line.seat in this.tokens));
    if (!latest || settings.muteChat) return;
    this.chatPreview = latest;
    announce(`${this.name(latest.seat)}: ${latest.text}`);
    sound("turn");
    clearTimeout(this.#previewTimer);
    this.#previewTimer = setTimeout(() => {
      this.chatPreview = undefined;
      redraw();
    }, PREVIEW_TIME);
  }

  get isUnread() {
    return this.#read < this.chat.length && !settings.muteChat;
  }

  markRead() {
    if (this.#read === this.chat.length) return;
    this.#read = this.chat.length;
    noteTable(this.table.id, { chatRead: this.#read, isUnread: false });
  }

  /** The tokens of this device, by seat. */
  get tokens() {
    return savedTable(this.table.id)?.tokens ?? {};
  }

  /** The seat that this device speaks for. */
  get seat() {
    return this.table.seat;
  }

  /** Whether anyone comes to this table from another device. */
  get isOnline() {
    const { tokens } = this;
    if (this.table.link) return false;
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
    return this.isOnline && isElsewhere && Boolean(seats[seat].taken) && !present.includes(seat);
  }

  /**
   * One call at a time. Says whether it got through; if not, `refusal` says why.
   * @param {(id: string, token: Token) => Promise<unknown>} call is given the own seat's token
   */
  async post(call) {
    if (this.isBusy) return false;
    this.refusal = "";
    this.isBusy = true;
    this.calls++;
    redraw();
    try {
      await call(this.table.id, this.tokens[this.seat ?? -1]);
      return true;
    } catch (error) {
      const isOvertaken = error instanceof Refused && error.code === "server.old_version";
      this.refusal = isOvertaken ? t("page.table.overtaken") : reason(error);
      return false;
    } finally {
      this.isBusy = false;
      redraw();
    }
  }

  /** @param {number} seat @param {string} name */
  async sit(seat, name) {
    await this.post(async (id) => {
      if (this.table.rated || needsNewName()) await becomePlayer(name);
      const key = playerKey();
      await takeSeat(id, key ? undefined : ownToken(id), seat, name, key);
    });
    await this.claim();
  }

  async leave() {
    this.isLeaving = true;
    for (const [seat, token] of Object.entries(this.tokens)) {
      if (!(await this.post((id) => freeSeat(id, token, Number(seat))))) this.isLeaving = false;
    }
  }

  async replaceToken() {
    await this.post((id, token) => replaceToken(id, token, ownToken(id)));
    await this.claim();
  }

  /** @param {TableRequest} request */
  ask(request) {
    const body = { ...request, version: this.table.version };
    return this.post((id) => makeRequest(id, Object.values(this.tokens), body));
  }

  /** The draft stays until the server has it, and a line that is sent twice appears once. */
  async sendChat() {
    const { draft } = this;
    const text = draft.trim();
    if (!text) return;
    if (this.#unanswered?.text !== text) this.#unanswered = { text, key: randomToken() };
    const line = this.#unanswered;
    if (!(await this.post((id, token) => sendChat(id, token, line)))) return;
    this.#unanswered = undefined;
    if (this.draft.startsWith(draft)) this.draft = this.draft.slice(draft.length);
    redraw();
  }

  /** For each seat of this device that is asked. @param {boolean} agree */
  async answer(agree) {
    const { request } = this.table;
    if (!request) return;
    const asked = request.waiting.filter((seat) => seat in this.tokens);
    for (const seat of agree ? asked : [this.seat ?? -1]) {
      await this.post((id) => answerRequest(id, this.tokens[seat], request.number, agree));
    }
  }
}
