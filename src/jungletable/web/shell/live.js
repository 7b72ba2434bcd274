// A table's WebSocket, which reconnects by itself.

const UNKNOWN_TABLE = 4404;
const BAD_TOKEN = 4401;
const LONGEST_WAIT = 5000;
const PATIENCE = 4000; // for an answer, before a socket counts as dead

/** @template T */
export class Live {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #waking = new AbortController();
  /** @type {"connected" | "reconnecting" | "refused" | "unseated"} */
  state = "connected";

  /**
   * @param {string} id
   * @param {string | undefined} token
   * @param {(update: T) => void} receive
   * @param {() => void} changed is told when `state` changes
   */
  constructor(id, token, receive, changed) {
    this.url = new URL(`api/tables/${id}/live`, location.href).href.replace(/^http/, "ws");
    this.token = token;
    this.receive = receive;
    this.changed = changed;
    this.#connect();
    const { signal } = this.#waking;
    addEventListener("online", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
  }

  /** After sleep a socket may look open and be dead, so it has to answer. */
  #check() {
    if (document.hidden || !["connected", "reconnecting"].includes(this.state)) return;
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    this.sitAs(this.token);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), isOpen ? PATIENCE : 0);
  }

  /** @param {string | undefined} token */
  sitAs(token) {
    this.token = token;
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ token: token ?? null }));
  }

  close() {
    this.#waking.abort();
    this.#hangUp();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () => this.sitAs(this.token);
    socket.onmessage = (message) => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.state = "connected";
      this.receive(JSON.parse(message.data));
    };
    socket.onclose = ({ code }) => {
      const refused = code === UNKNOWN_TABLE || code === BAD_TOKEN;
      this.state = refused ? "refused" : "reconnecting";
      if (code === BAD_TOKEN) this.state = "unseated";
      clearTimeout(this.#timer);
      const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
      if (!refused) this.#timer = setTimeout(() => this.#connect(), wait);
      this.changed();
    };
  }
}
