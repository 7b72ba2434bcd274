// One file with everything that this browser keeps: games, reviews, settings, progress and boards.

/** @import { Reviews, Tables } from "../../client/local/transfer.js" */
import { isKeptHere } from "../../client/abilities.js";
import { exportReviews, exportTables, importTables } from "../../client/local/transfer.js";
import { hasUnsavedValues, loadAll, store, whenStored } from "../../storage/local_storage.js";
import { addGames, addValues, isObject, isSound } from "../../storage/merging.js";
import { savedTables } from "../../storage/saved_tables.js";
import { saveFile } from "../../ui/download.js";
import { t } from "../../ui/text/messages.js";

/** @typedef {{format: string, version: number, storage: Record<string, any>, tables: Tables, reviews?: Reviews}} Backup */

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
    reviews: {},
  };
  const file = () => new Blob([JSON.stringify(backup)], { type: "application/json" });
  // A review can be made again, so the oldest give way if the file would be too large to load.
  const latest = savedTables().map(({ id }) => id);
  backup.reviews = await exportReviews(
    latest.filter(isKeptHere),
    MAX_MEGABYTES * 1e6 - file().size,
  );
  saveFile(file(), "jungletable", "json");
}

/** Adds a file's contents to what is here. Says how many of its games are now listed, and how many
 * are not. @param {File} file */
export async function openBackup(file) {
  const { storage, tables, reviews = {} } = await read(file);
  const imported = await importTables(tables, reviews).catch((error) => {
    throw error.code === "server.damaged" ? new Error(t("page.app.damaged_backup")) : error;
  });
  const counts = addGames(storage, imported);
  addValues(storage);
  store("backup_loaded", true);
  await whenStored();
  if (hasUnsavedValues()) throw new Error(t("page.refusal.app.storage_full"));
  return counts;
}

/** @param {File} file @returns {Promise<Backup>} */
async function read(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(t("page.app.too_large", { most: MAX_MEGABYTES }));
  const backup = await new Response(file).json().catch(() => undefined);
  if (backup?.format !== FORMAT) throw new Error(t("page.app.not_a_backup"));
  if (backup.version > VERSION) throw new Error(t("page.app.newer_backup"));
  const { storage, tables, reviews = {} } = backup;
  const isWhole =
    [storage, tables, reviews].every(isObject) && Object.keys(tables).every(isKeptHere);
  if (!(isWhole && isSound(storage))) throw new Error(t("page.app.damaged_backup"));
  return backup;
}
