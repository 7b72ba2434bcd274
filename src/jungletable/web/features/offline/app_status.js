// Says how far the engine and the offline copy are, and offers the backup file.

import { engines } from "../../client/local/local_table.js";
import { hasUnsavedValues } from "../../storage/local_storage.js";
import { button, fileButton } from "../../ui/controls.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { hasText, percent, t } from "../../ui/text/messages.js";
import { html, nothing, render } from "../../vendor/lit.js";
import { openBackup, saveBackup } from "./backup.js";
import { applyUpdate, install, installation } from "./installation.js";

const NOTICE_BOTTOM = 80; // pixels of scrolling after which the first page's own notice is out of sight

/** @param {string} words @param {unknown} [extra] */
const line = (words, extra) =>
  html`<div class="app-notice"><p role="status">${words}</p>${extra}</div>`;

/** @param {() => void} act */
const retryButton = (act) => button(t("page.retry"), act, { primary: true, name: "retry" });

/** @param {typeof engines.tables} engine */
function engineLine(engine) {
  const { state, progress } = engine;
  if (state === "unsupported") return line(t("page.app.unsupported"));
  if (state === "failed")
    return line(
      t("page.app.failed"),
      retryButton(() => engine.start()),
    );
  const bar = html`<progress value=${progress} aria-label=${t("page.app.download")}></progress>`;
  return line(
    progress < 1 ? t("page.app.loading") : t("page.app.starting"),
    html`${bar}<b aria-hidden="true">${percent(progress)}</b>`,
  );
}

/** At the top of the first page. It keeps its place, so that no button moves under a finger. */
export function appNotice() {
  const { state, update, isBlocked, offer } = installation;
  const isSaved = state === "ready";
  if (hasUnsavedValues()) return line(t("page.refusal.app.storage_full"));
  if (engines.tables.state !== "ready" && !(isSaved && engines.tables.state === "loading"))
    return engineLine(engines.tables);
  if (isBlocked) return line(t("page.app.close_tabs"), retryButton(applyUpdate));
  if (update)
    return line(
      t("page.app.new_build"),
      button(t("page.app.update"), applyUpdate, { name: "update" }),
    );
  if (state === "failed") return line(t("page.app.not_saved"), retryButton(install));
  const add =
    isSaved && offer && button(t("page.app.add"), () => offer.prompt(), { name: "install" });
  return line(t(`page.app.offline.${state}`), add || nothing);
}

/** Over the screen, while something waits for an engine which is not there. */
export function watchEngines() {
  const box = document.body.appendChild(
    Object.assign(document.createElement("aside"), { id: "engine" }),
  );
  function show() {
    if (!hasText("page.retry")) return;
    const isHome = Boolean(document.querySelector(".home"));
    const missing = Object.values(engines).find(
      ({ state, isAwaited }) => isAwaited && state !== "ready",
    );
    // From the offline copy it starts in a moment, which is not worth covering the board for.
    const isQuick =
      missing?.state === "loading" &&
      (installation.state === "ready" || missing === engines.search);
    render(
      missing && !isQuick && !(isHome && scrollY < NOTICE_BOTTOM) ? engineLine(missing) : nothing,
      box,
    );
    if (isHome) redraw();
  }
  for (const engine of Object.values(engines)) engine.addEventListener("change", show);
}

/** @param {string} title @param {string} words @param {unknown} [actions] */
const tell = (title, words, actions) =>
  openDialog(() => ({ title, body: html`<p role="alert">${words}</p>`, actions }));

/** @param {unknown} error */
const showError = (error) => tell(t("page.error.title"), reason(error));

/** @param {File} file */
const takeIn = (file) =>
  openBackup(file).then((count) => {
    tell(t("page.app.open_backup"), t("page.app.imported", { count }));
    // The settings and the language are read once, at the start.
    document.getElementById("dialog")?.addEventListener("close", () => location.reload());
  }, showError);

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export const appSection = () => html`
  <section class="app-section" aria-labelledby="app-title">
    <h2 id="app-title">${t("page.app.title")}</h2>
    ${isInstalled() || installation.state === "unavailable" ? nothing : html`<p>${t("page.app.how_to_add")}</p>`}
    <p>${t("page.app.backup_note")}</p>
    <div class="button-row">
      ${button(t("page.app.save_backup"), () => saveBackup().catch(showError), { icon: "download", name: "export" })}
      ${fileButton(t("page.app.open_backup"), "backup-file", takeIn)}
    </div>
  </section>`;
