// The server as a back end: requests, server-sent events and WebSockets.

/** @import { CallOptions, Socket } from "./transport.js" */
import { NoAnswer, PASSWORD_NEEDED, passwordRequests, Refused, TIMEOUT, within } from "./errors.js";

/** @param {string} path */
export const addressOf = (path) => new URL(`api/${path}`, location.href).href;

/** @param {string} path @param {CallOptions} options @returns {Promise<any>} */
export const request = (path, options) =>
  exchange(path, options, async (response) => {
    if (response.status === 204) return {};
    const isText = response.headers.get("Content-Type")?.startsWith("text/plain");
    return isText ? response.text() : response.json();
  });

/** @template T @param {string} path @param {CallOptions} options @param {(event: T) => void} receive */
export async function stream(path, options, receive) {
  const body = await exchange(path, options, async (response) => response.body);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader && within(reader.read(), 2 * TIMEOUT);
  let rest = "";
  for (let part = await next(); part && !part.done; part = await next()) {
    const events = (rest + part.value).split("\n\n");
    rest = events.pop() ?? "";
    // The other events only keep the connection open.
    for (const event of events) {
      if (event.startsWith("data:")) receive(JSON.parse(event.slice(5)));
    }
  }
}

/** @param {string} path @returns {Socket} */
export const openSocket = (path) => new WebSocket(addressOf(path).replace(/^http/, "ws"));

/** @template T @param {string} path @param {CallOptions} options
 * @param {(response: Response) => Promise<T>} read must end before the deadline too */
async function exchange(path, { body, token, signal, isQuiet = false, timeout = TIMEOUT }, read) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Accept-Language": document.documentElement.lang });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const sent = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const stopping = new AbortController();
  signal?.addEventListener("abort", () => stopping.abort());
  const timer = setTimeout(() => stopping.abort(), timeout);
  try {
    const response = await fetch(addressOf(path), { headers, signal: stopping.signal, ...sent });
    if (response.ok) return await read(response);
    const refusal = await response.json();
    if (refusal.code === PASSWORD_NEEDED) {
      passwordRequests.listener(isQuiet);
      throw new NoAnswer();
    }
    throw refusal.message ? new Refused(refusal, response.status) : new NoAnswer();
  } catch (error) {
    throw error instanceof Refused ? error : new NoAnswer();
  } finally {
    clearTimeout(timer);
  }
}
