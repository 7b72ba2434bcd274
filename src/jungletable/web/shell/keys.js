/** @import { Game, Play } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */
import { openKeys } from "./menus.js";
import { isDialogOpen } from "./screen.js";
import { ZOOM_STEP } from "./stage.js";

/** @param {KeyboardEvent} event @param {Record<string, (() => void) | undefined>} own the screen's keys
 * @param {Game} game @param {Play} play @param {Viewport} viewport */
export function pressKey(event, own, game, play, viewport) {
  const isEnter = event.key === "Enter" || event.key === " ";
  // A key held down must not play a row of moves.
  if (isEnter && event.repeat) return event.preventDefault();
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {Element} */ (event.target);
  if (isEnter && target.closest("button, a")) return;
  if (target.closest("select")) return;
  if (event.key.startsWith("Arrow") && target.closest(".journal :is(ol, .review, input), .article"))
    return;

  const key = isEnter ? "Enter" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    0: () => viewport.fit(),
    "?": () => openKeys(game),
    ...own,
  };

  const shortcut = shortcuts[key];
  if (shortcut) shortcut();
  else if (play.key(key)) focusBoard();
  else return;
  event.preventDefault();
}

/** A control that had the focus may have gone with the last move. */
export function keepFocus() {
  if (!isDialogOpen() && document.activeElement?.matches("body, :disabled")) focusBoard();
}

function focusBoard() {
  /** @type {HTMLElement | null} */ (document.querySelector(".surface"))?.focus();
}
