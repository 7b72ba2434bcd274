// Says how far the engine and the offline copy are, and what keeps the app from going on.

import { engine } from "../../client/local/local_table.js";
import { trouble } from "../../client/local/trouble.js";
import { hasUnsavedValues, loadAll, reload } from "../../storage/local_storage.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { hasText, percent, t } from "../../ui/text/messages.js";
import { html, nothing, render } from "../../vendor/lit.js";
import { explainMoving, explainMovingIn, isNewHome, mayBeDeleted } from "./home_screen_app.js";
import { applyUpdate, install, installation } from "./installation.js";

/** @param {string} words @param {unknown} [extra] */
const line = (words, extra) =>
  html`<div class="app-notice"><p role="status">${words}</p>${extra}</div>`;

/** @param {() => void} act */
const retryButton = (act) => button(t("page.retry"), act, { primary: true, name: "retry" });

/** @param {string} words */
const updateLine = (words) =>
  installation.isBlocked
    ? line(t("page.app.close_tabs"), retryButton(applyUpdate))
    : line(words, button(t("page.app.update"), applyUpdate, { name: "update" }));

function troubleLine() {
  if (trouble.isReplaced) return updateLine(t("page.refusal.app.replaced"));
  if (!trouble.isStorageLost) return undefined;
  const again = button(t("page.app.reload"), reload, { primary: true, name: "reload" });
  return line(t("page.refusal.app.storage_lost"), again);
}

function engineLine() {
  const { state, progress, isStalled } = engine;
  if (isStalled) return line(t("page.app.stalled"));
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

/** From the offline copy an engine starts in a moment. */
const isSaved = () => ["checking", "ready"].includes(installation.state);

/** Whether this browser holds anything that its player would miss. */
const hasData = () =>
  savedTables().length > 0 ||
  Object.keys(loadAll()).some((key) => /^(progress|attempts)\./.test(key));

/** At the top of the first page: only what wants something of the player. */
export function appNotice() {
  const { state, update } = installation;
  const troubled = troubleLine();
  if (troubled) return troubled;
  if (hasUnsavedValues()) return line(t("page.refusal.app.storage_full"));
  if (["failed", "unsupported"].includes(engine.state)) return engineLine();
  if (update || state === "outdated") return updateLine(t("page.app.new_build"));
  if (mayBeDeleted() && hasData())
    return line(
      t("page.app.deleted_soon"),
      button(t("page.app.keep"), explainMoving, { name: "keep" }),
    );
  if (isNewHome())
    return line(
      t("page.app.played_before"),
      button(t("page.app.move_in"), explainMovingIn, { name: "move-in" }),
    );
  return nothing;
}

/** At its foot: whether the app works offline. */
export function appStatus() {
  const { state, offer } = installation;
  if (state === "outdated" || (engine.state !== "ready" && !isSaved())) return nothing;
  if (state === "failed") return line(t("page.app.not_saved"), retryButton(install));
  const add = offer && button(t("page.app.add"), () => offer.prompt(), { name: "install" });
  return line(t(`page.app.offline.${state}`), (state === "ready" && add) || nothing);
}

/** While something waits for an engine which is not there, if that is worth covering a board for. */
function awaitedLine() {
  const { state, isAwaited, isStalled } = engine;
  const isQuick = state === "loading" && isSaved();
  return isAwaited && (state !== "ready" || isStalled) && !isQuick ? engineLine() : nothing;
}

/** Shows over any screen what the player has to know. */
export function watchEngine() {
  const box = document.body.appendChild(
    Object.assign(document.createElement("aside"), { id: "engine" }),
  );
  function show() {
    if (!hasText("page.retry")) return;
    const isHome = Boolean(document.querySelector(".home"));
    // The first page says by itself what has gone wrong.
    const isLoading = engine.state === "loading" && !isSaved();
    const atHome = isLoading ? engineLine() : nothing;
    render(isHome ? atHome : (troubleLine() ?? awaitedLine()), box);
    if (isHome) redraw();
  }
  for (const source of [engine, trouble]) source.addEventListener("change", show);
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  new MutationObserver(show).observe(screen, { childList: true });
  installation.addEventListener("change", show);
}
