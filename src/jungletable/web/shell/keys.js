/** @import { Session } from "./session.js" */
/** @import { Play } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */
import { openHelp } from "./menus.js";
import { isDialogOpen } from "./screen.js";

export const ZOOM_STEP = 1.4;

/** @param {KeyboardEvent} event @param {Session} session @param {Play} play
 * @param {Viewport} viewport */
export function pressKey(event, session, play, viewport) {
  const isEnter = event.key === "Enter" || event.key === " ";
  // A key held down must not play a row of moves.
  if (isEnter && event.repeat) return event.preventDefault();
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {Element} */ (event.target);
  if (isEnter && target.closest("button, a")) return;
  if (event.key.startsWith("Arrow") && target.closest(".journal ol")) return;

  const key = isEnter ? "Enter" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    "[": () => session.step(-1),
    "]": () => session.step(1),
    Home: () => session.lookAt(0),
    End: () => session.lookAt(session.shown),
    u: () => session.takeBack(),
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    0: () => viewport.fit(),
    "?": () => openHelp(session),
  };
  if (session.mode === "behind") shortcuts.Enter = () => session.hurry();
  if (session.mode === "covered") shortcuts.Enter = () => session.uncover();
  if (session.mode === "review") shortcuts.Escape = shortcuts.End;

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
