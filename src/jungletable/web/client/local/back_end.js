// The app's own back end. It answers the same calls as the server, from files and from the engine.

/** @import { Numbers } from "../news.js" */
/** @import { TableNews } from "../types.js" */
/** @import { BackEnd, CallOptions } from "../transport.js" */
import { hasServer, isLocal } from "../app_info.js";
import { NoAnswer, Refused } from "../errors.js";
import * as http from "../http.js";
import { routeCalls } from "../transport.js";
import { addReviewedTurns, addRows, countEntries, readReview } from "./database.js";
import { download } from "./download.js";
import { LocalSocket } from "./local_socket.js";
import { engine, localTable } from "./local_table.js";
import { lookForNewBuild, trouble } from "./trouble.js";

const MAX_FILE = 6_000_000; // bytes that are read. The engine refuses less than this as too large
const MAX_SUMMARIES = 20; // in one answer, since each may have to be replayed

/** @param {string} path */
const tableIn = (path) => path.match(/^tables\/([^/]+)/)?.[1];

export function useLocalBackEnd() {
  routeCalls((path, options) => {
    const id = tableIn(path);
    return hasServer && (options?.needsServer || (id && !isLocal(id))) ? http : local;
  });
}

/** What `scripts/site` has written down, so that the rules show before the engine has loaded.
 * @param {string} path */
async function prepared(path) {
  const file = path.startsWith("teaching/") ? `${path}.${document.documentElement.lang}` : path;
  try {
    return await (await download(new URL(`data/${file}.json`, import.meta.url))).json();
  } catch {
    await lookForNewBuild();
    if (!trouble.isReplaced) throw new NoAnswer();
    throw new Refused({ code: "app.replaced", message: "", details: {} }, 404);
  }
}

/** @type {Map<string, Promise<Record<string, Record<string, unknown>>>>} */
const lessons = new Map();

/** The first lessons' answers are written down too. @param {string} path @param {any} body */
async function preparedTry(path, body) {
  const [, game, number] = path.match(/^teaching\/(\w+)\/lessons\/(\d+)$/) ?? [];
  if (!game) return undefined;
  const key = `${game} ${document.documentElement.lang}`;
  if (!lessons.has(key))
    lessons.set(
      key,
      prepared(`teaching/${game}/tries`).catch(() => ({})),
    );
  return (await lessons.get(key))?.[number]?.[body.moves.join("/")];
}

/** @param {Blob} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, MAX_FILE));
  });

/** Returns the result of `worker/back_end.py`, once its `write` is stored.
 * @param {string} address @param {CallOptions} options */
async function route(address, { body, token }) {
  const [path, query] = address.split("?");
  const about = Object.fromEntries(new URLSearchParams(query));
  const sent = body instanceof Blob ? { ...about, content: await base64(body) } : body;
  const { lang: language } = document.documentElement;
  const id = tableIn(path);
  const review = id && path.endsWith("/result") ? await readReview(id) : null;
  const asked = { path, body: sent ?? null, token: token ?? null, language, review };
  const ask = () => engine.call("request", asked);
  if (id) return localTable(id).change(ask);
  const result = await ask();
  if (result.write) {
    await addRows([result.write]);
    navigator.storage?.persist?.().catch(() => {});
  }
  return result;
}

/** The engine is asked only about the tables that have changed. @param {{tables?: Numbers}} known */
async function news({ tables = {} }) {
  /** @type {TableNews} */
  const found = { tables: [], gone: [], closed: [], has_more: false };
  for (const [id, known] of Object.entries(tables)) {
    if (found.tables.length === MAX_SUMMARIES) return { ...found, has_more: true };
    const count = await countEntries(id);
    try {
      if (!count) found.gone.push(id);
      else if (count - 1 !== known)
        found.tables.push((await route(`tables/${id}/summary`, {})).answer);
    } catch (error) {
      if (!(error instanceof Refused)) throw error; // a damaged table holds up no other
    }
  }
  return found;
}

let lastReview = 0;

/** @type {BackEnd} */
const local = {
  async request(path, options) {
    const id = tableIn(path);
    if (path === "news") return news(options.body ?? {});
    if (!id && !options.body) return prepared(path);
    const known = engine.state !== "ready" && (await preparedTry(path, options.body));
    if (known) return known;
    if (options.isQuiet && !id) await engine.loaded; // or its download would be shown over a lesson
    if (id && path.endsWith("/delete")) return localTable(id).delete();
    const { answer, search } = await route(path, options);
    return search ? engine.call("advise", search) : answer;
  },

  async stream(path, options, receive) {
    const { search } = await route(path, options);
    const [review, id] = [++lastReview, tableIn(path)];
    const asked = { review, ...search, stored: id && (await readReview(id)) };
    try {
      const { outline, digest } = await engine.call("start_review", asked);
      receive(outline);
      for (;;) {
        const turn = await engine.call("continue_review", { review });
        if (!turn.length || options.signal?.aborted) break;
        const [kept] = id ? await addReviewedTurns(id, digest, [turn]) : [turn];
        for (const one of kept) receive(one);
      }
    } finally {
      engine.call("stop_review", { review });
    }
  },

  openSocket: (path) => new LocalSocket(localTable(tableIn(path) ?? "")),
};
