// A table's live connection. It reconnects, and has a heartbeat since a dead socket can look open.

/** @import { Socket } from "./transport.js" */
import { PASSWORD_NEEDED, passwordRequests } from "./errors.js";
import { patched } from "./patches.js";
import { openSocket } from "./transport.js";

const BAD_TOKEN = 4401;
const FOR_GOOD = [4404, 4500]; // the table is gone, or damaged
const HEARTBEAT = 5000; // of silence, before the server is asked for a sign of life
const TIMEOUT = 4000; // for that sign. It grows with each failure, as the line may just be slow
const MOVE_TIMEOUT = 1500;
const MAX_TIMEOUT = 15_000;
const MAX_RETRY_DELAY = 5000;

/** @template {{version: number}} T */
export class TableConnection {
  /** @type {Socket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #isExpecting = false;
  /** The last update, which the next may be a patch of. @type {T | undefined} */
  #last;
  /** @type {{version: number, resolve(isDone: boolean): void} | undefined} */
  #move;
  #waking = new AbortController();
  /** @type {"connected" | "reconnecting" | "refused" | "unseated"} */
  state = "connected";
  /** The server's code for why it refused. */
  refusal = "";

  /**
   * @param {string} path
   * @param {string | undefined} token
   * @param {(update: T) => void} receive
   * @param {() => void} changed is called when `state` changes
   */
  constructor(path, token, receive, changed) {
    this.path = path;
    this.token = token;
    this.receive = receive;
    this.changed = changed;
    this.#connect();
    const { signal } = this.#waking;
    for (const name of ["online", "offline"])
      addEventListener(name, () => this.check(), { signal });
    document.addEventListener("visibilitychange", () => this.check(), { signal });
  }

  /** Finds out now whether the connection works. */
  check() {
    if (this.#waking.signal.aborted || this.#isExpecting) return;
    if (this.#socket) this.#send({ ping: true });
    else this.#connect();
  }

  /** @param {string | undefined} token */
  sitAs(token) {
    this.token = token;
    this.#send({ token: token ?? null, patches: true });
  }

  /** Sends a move the quick way. Says whether the table has changed since; if not, the move is to be
   * made by a call, which says what is wrong and is repeated. Its version keeps it from counting twice.
   * @param {{version: number, move: string}} move @returns {Promise<boolean>} */
  tryMove(move) {
    const socket = this.#socket;
    const isOpen = socket instanceof WebSocket && socket.readyState === WebSocket.OPEN;
    if (!isOpen || this.#isExpecting || !navigator.onLine) return Promise.resolve(false);
    socket.send(JSON.stringify(move));
    return new Promise((resolve) => {
      this.#move = { version: move.version, resolve };
      setTimeout(() => resolve(false), MOVE_TIMEOUT);
    });
  }

  close() {
    this.#waking.abort();
    this.#hangUp();
  }

  /** @param {object} message one that the server answers */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#isExpecting) this.#expectAnswer();
  }

  #expectAnswer() {
    const timeout = Math.min(MAX_TIMEOUT, TIMEOUT * (1 + this.#failures));
    this.#after(timeout, () => this.#lose());
    this.#isExpecting = true;
  }

  /** Replaces whatever was to happen next. @param {number} ms @param {() => void} act */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
    this.#isExpecting = false;
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #connect() {
    const socket = openSocket(this.path);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.sitAs(this.token);
    socket.onmessage = ({ data }) => {
      this.#after(HEARTBEAT, () => this.check());
      this.#failures = 0;
      this.state = "connected";
      const message = JSON.parse(data);
      if ("unplayed" in message) this.#move?.resolve(false);
      if (message.pong || "unplayed" in message) return;
      const update = /** @type {T} */ (
        message.patch ? patched(this.#last, message.patch) : message
      );
      this.#last = update;
      if (update.version !== this.#move?.version) this.#move?.resolve(true);
      this.receive(update);
    };
    socket.onclose = ({ code, reason }) => {
      if (reason === PASSWORD_NEEDED) passwordRequests.listener(false);
      if (code !== BAD_TOKEN && !FOR_GOOD.includes(code)) return this.#lose();
      this.close();
      this.state = code === BAD_TOKEN ? "unseated" : "refused";
      this.refusal = reason;
      this.changed();
    };
  }

  #lose() {
    this.#hangUp();
    this.state = "reconnecting";
    this.#after(Math.min(MAX_RETRY_DELAY, 250 * 2 ** this.#failures++), () => this.#connect());
    this.changed();
  }
}
