// Shows one screen, and at most one dialog over it.

/** @import { Markup } from "./types.js" */
import { html, nothing, render } from "../vendor/lit.js";
import { button, iconButton } from "./controls.js";
import { goUp, HOME, lastScroll, letBackClose, onFollow } from "./navigation.js";
import { useColours } from "./seats.js";
import { t } from "./text/messages.js";

/** @typedef {{draw(): Markup, drawn?(): void, opened?(): void, close?(): void, colours?: string[]}} Screen */
/** @typedef {{title: string, body: Markup, actions?: Markup}} Dialog */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const box = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
const LINES_KEPT = 30;

/** @type {Screen | undefined} */
let screen;
/** @type {(() => Dialog) | undefined} */
let dialog;

/** @param {Screen} next */
export function showScreen(next) {
  screen?.close?.();
  screen = undefined;
  closeDialog();
  render(nothing, root);
  spoken.replaceChildren();
  screen = next;
  redraw();
  next.opened?.();
  scrollTo(0, lastScroll());
}

/** For the end of something slow: it does nothing if the player has gone elsewhere meanwhile.
 * @template T @param {(value: T) => void} act @returns {(value: T) => void} */
export function whileHere(act) {
  const address = location.hash;
  return (value) => {
    if (location.hash === address) act(value);
  };
}

export function redraw() {
  if (!screen) return;
  useColours(screen.colours);
  render(screen.draw(), root);
  if (dialog && box.open) render(framed(dialog()), box);
  screen.drawn?.();
}

/** @param {() => Dialog} draw */
export function openDialog(draw) {
  dialog = draw;
  render(nothing, box);
  render(framed(draw()), box);
  if (!box.open) box.showModal();
  letBackClose(() => {
    const wasOpen = box.open;
    closeDialog();
    return wasOpen;
  });
  /** @type {HTMLElement} */ (box.querySelector(".dialog-body")).focus();
}

export const closeDialog = () => box.close();
export const isDialogOpen = () => box.open;

/** Tells a screen reader. @param {string} words */
export function announce(words) {
  if (!words) return;
  spoken.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (spoken.childElementCount > LINES_KEPT) spoken.firstElementChild?.remove();
}

/** @param {Dialog} parts */
const framed = ({ title, body, actions }) => html`
  <div class="dialog-head">
    <h2 id="dialog-title">${title}</h2>
    ${iconButton("close", t("page.close"), closeDialog)}
  </div>
  <div class="dialog-body" tabindex="0">${body}</div>
  ${actions ? html`<div class="dialog-actions">${actions}</div>` : nothing}`;

// A press that starts and ends outside the dialog closes it.
let pressedOutside = false;
box.addEventListener("pointerdown", (event) => {
  pressedOutside = event.target === box;
});
box.addEventListener("click", (event) => {
  if (pressedOutside && event.target === box) closeDialog();
});

/** A screen that only says something. @param {string} words @param {Markup} [action] */
export const message = (words, action) => html`
  <main class="message">
    <h1>${t("page.title")}</h1>
    <p role="status">${words}</p>
    ${action}
    <a class="button" href=${HOME} @click=${onFollow(() => goUp(HOME))}>${t("page.table.home")}</a>
  </main>`;

/** Asks before something that cannot be undone.
 * @param {string} title is also the label of the button that agrees
 * @param {Markup} warning @param {string} name of that button @param {() => void} act */
export const openConfirmation = (title, warning, name, act) =>
  openDialog(() => ({
    title,
    body: html`<p>${warning}</p>`,
    actions: html`${button(t("page.cancel"), closeDialog)} ${button(title, act, { primary: true, name })}`,
  }));
