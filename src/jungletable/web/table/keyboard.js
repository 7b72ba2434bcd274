// The keyboard shortcuts at a board, and the dialog that lists them.

/** @import { Viewport } from "./board/viewport.js" */
/** @import { Game, Play } from "./types.js" */
import { isDialogOpen, openDialog } from "../ui/screen.js";
import { t } from "../ui/text/messages.js";
import { html } from "../vendor/lit.js";
import { ZOOM_STEP } from "./board/board_view.js";

/** @type {Record<string, string | undefined>} */
const BRACKETS = { BracketLeft: "[", BracketRight: "]" };

/** @param {KeyboardEvent} event @param {Record<string, (() => void) | undefined>} own the screen's keys
 * @param {Game} game @param {Play} play @param {Viewport} viewport */
export function pressKey(event, own, game, play, viewport) {
  const isEnter = event.key === "Enter" || event.key === " ";
  // A key held down must not play a row of moves.
  if (isEnter && event.repeat) return event.preventDefault();
  const key = shortcutKey(event);
  if (isDialogOpen() || !key) return;
  const target = /** @type {Element} */ (event.target);
  if (isEnter && target.closest("button, a")) return;
  if (target.closest("select")) return;
  if (
    event.key.startsWith("Arrow") &&
    target.closest(".move-log :is(ol, .review, input), .article")
  )
    return;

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

/** The key's name on any keyboard layout, or nothing if it is the browser's own shortcut.
 * @param {KeyboardEvent} event */
function shortcutKey({ key, code, ctrlKey, metaKey, altKey }) {
  // German and French keyboards type brackets with Option, or with AltGr, which is Ctrl and Alt.
  if (!metaKey && altKey && Object.values(BRACKETS).includes(key)) return key;
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === " ") return "Enter";
  if (key.length > 1) return key;
  if (key <= "~") return key.toLowerCase();
  // A letter of another alphabet stands for the key in the same place on an English keyboard.
  return BRACKETS[code] ?? code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
}

/** A control that had the focus may have gone with the last move. */
export function keepFocus() {
  if (!isDialogOpen() && document.activeElement?.matches("body, :disabled")) focusBoard();
}

function focusBoard() {
  /** @type {HTMLElement | null} */ (document.querySelector(".surface"))?.focus();
}

/** @param {Game} game */
export const openKeys = (game) =>
  openDialog(() => {
    const keys = [
      ...game.keys(),
      ["[ ]", t("page.help.step")],
      ["U", t("page.menu.take_back")],
      ["H", t("page.study.hint")],
      ["+ − 0", t("page.help.zoom")],
      ["?", t("page.help.keys")],
    ];
    const rows = keys.map(
      ([names, meaning]) => html`
        <dt>${names.split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meaning}</dd>`,
    );
    return {
      title: t("page.help.keys"),
      body: html`<dl class="keys">${rows}</dl>`,
    };
  });
