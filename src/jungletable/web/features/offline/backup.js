// One file with everything that this browser keeps: games, settings, progress and boards.

/** @import { Tables } from "../../client/local/transfer.js" */
/** @import { SavedTable } from "../../storage/saved_tables.js" */
import { isLocal } from "../../client/app_info.js";
import { exportTables, importTables } from "../../client/local/transfer.js";
import { hasUnsavedValues, load, loadAll, store } from "../../storage/local_storage.js";
import { LISTED } from "../../storage/saved_tournaments.js";
import { areUsable } from "../../storage/settings.js";
import { saveFile } from "../../ui/download.js";
import { t } from "../../ui/text/messages.js";

/** @typedef {{format: string, version: number, storage: Record<string, any>, tables: Tables}} Backup */

const FORMAT = "jungletable-backup";
const VERSION = 1;
const MAX_MEGABYTES = 50;

export async function saveBackup() {
  /** @type {Backup} */
  const backup = {
    format: FORMAT,
    version: VERSION,
    storage: loadAll(),
    tables: await exportTables(),
  };
  saveFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), "jungletable", "json");
}

/** Adds a file's contents to what is here. Returns the number of games in the file.
 * @param {File} file */
export async function openBackup(file) {
  const { storage, tables } = await read(file);
  const ids = await importTables(tables).catch((error) => {
    throw error.code === "server.damaged" ? new Error(t("page.app.damaged_backup")) : error;
  });
  for (const [key, value] of Object.entries(storage)) {
    const own = load(key, /** @type {any} */ (null));
    if (key === "tables") store(key, mergeGames(own ?? [], value, ids));
    else store(key, own === null ? value : merge(key, own, value));
  }
  if (hasUnsavedValues()) throw new Error(t("page.refusal.app.storage_full"));
  return storage.tables?.length ?? 0;
}

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;

/** @param {any} game */
const isSavedTable = (game) =>
  typeof game?.id === "string" &&
  Array.isArray(game.seats) &&
  game.seats.every(isObject) &&
  isObject(game.tokens);

/** @param {File} file @returns {Promise<Backup>} */
async function read(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(t("page.app.too_large", { most: MAX_MEGABYTES }));
  const backup = await new Response(file).json().catch(() => undefined);
  if (backup?.format !== FORMAT) throw new Error(t("page.app.not_a_backup"));
  if (backup.version > VERSION) throw new Error(t("page.app.newer_backup"));
  const { storage, tables } = backup;
  const games = storage?.tables ?? [];
  const hasGames = isObject(tables) && Object.keys(tables).every(isLocal) && Array.isArray(games);
  if (!(isObject(storage) && hasGames && games.every(isSavedTable)))
    throw new Error(t("page.app.damaged_backup"));
  if (!isObject(storage.settings ?? {}) || !areUsable(storage.settings ?? {}))
    throw new Error(t("page.app.damaged_backup"));
  return backup;
}

/** @param {SavedTable[]} own @param {SavedTable[]} added @param {Map<string, string>} ids */
function mergeGames(own, added, ids) {
  const known = new Set(own.map(({ id }) => id));
  const renamed = added.map((game) => ({ ...game, id: ids.get(game.id) ?? game.id }));
  return [...own, ...renamed.filter(({ id }) => !known.has(id))].sort(
    (a, b) => b.touched - a.touched,
  );
}

/** Settings come from the file, and lists are joined. Work in progress here, such as a score pad, stays.
 * @param {string} key @param {any} own @param {any} added */
function merge(key, own, added) {
  if (key === "settings") return { ...own, ...added };
  if (key.startsWith("progress.") || key === "results") return { ...added, ...own };
  if (!(Array.isArray(own) && Array.isArray(added))) return own;
  if (key === "tournaments")
    return [...own, ...added.filter((one) => !own.some(({ id }) => id === one.id))].slice(
      0,
      LISTED,
    );
  /** @param {any} item */
  const contents = (item) => JSON.stringify(isObject(item) ? { ...item, id: 0 } : item);
  const known = new Set(own.map(contents));
  // Each device numbers its own boards.
  const last = Math.max(0, ...own.map((item) => item.id ?? 0));
  const news = added.filter((item) => !known.has(contents(item)));
  return [...own, ...news.map((item) => (isObject(item) ? { ...item, id: last + item.id } : item))];
}
