// Drops the second half of a double tap, which would land on whatever the first brought up.

import { settings } from "../storage/settings.js";
import { distance } from "./geometry.js";

const SAME_PLACE = 32; // pixels
const CONTROL = "a, button, label, input, select, .surface";
/** These do one thing for a double tap. Any other control may be tapped twice running. */
const ONCE = "a, .button:not([data-repeats]), [data-once]";

/** @param {number} time as `performance.now()` gave it */
export const isJustAfter = (time) => performance.now() - time < settings.doubleTap;

/** It goes by time and place, because a phone's clicks carry no count. */
export function guardTaps() {
  /** @type {{x: number, y: number, time: number, control: Element | null} | undefined} */
  let last;
  /** @type {Element | null} */
  let control = null;
  let isDropped = false;

  /** @param {Event} event */
  function drop(event) {
    if (!isDropped) return;
    event.preventDefault();
    event.stopPropagation();
  }
  /** @param {PointerEvent} event */
  function press(event) {
    control = /** @type {Element} */ (event.target).closest(CONTROL);
    const isSecond = last && isJustAfter(last.time) && distance(last, event) < SAME_PLACE;
    const mayRepeat = control === last?.control && !control?.closest(ONCE);
    isDropped = Boolean(isSecond && !mayRepeat && event.isPrimary);
    drop(event);
  }
  /** @param {PointerEvent} event */
  function release({ x, y }) {
    if (!isDropped) last = { x, y, time: performance.now(), control };
  }
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  // A click that a key or a script makes has no count at all.
  addEventListener("click", (event) => event.detail && drop(event), true);
}
