// Turns pointers on the board into taps, drags, pans and pinches.

/** @import { Point } from "../../ui/types.js" */
/** @import { Play } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { distance } from "../../ui/geometry.js";

const SLOP = 8; // pixels that a tap may wander
const FINGERTIP = 24;
const WHEEL_PAUSE = 140; // a touchpad sends dozens of events for one flick

/**
 * @param {HTMLElement} surface
 * @param {Viewport} viewport
 * @param {Pick<Play, "tap" | "hover" | "wheel" | "grab" | "drag">} play
 */
export function watchGestures(surface, viewport, play) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"tap" | "drag" | "pan"} */
  let gesture = "tap";
  let start = { x: 0, y: 0 };
  let lastTurn = 0;
  const reach = () => FINGERTIP / viewport.scale;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    surface.setPointerCapture(event.pointerId);
    start = { x: event.x, y: event.y };
    pointers.set(event.pointerId, start);
    gesture = pointers.size > 1 ? "pan" : "tap";
  });

  surface.addEventListener("pointermove", (event) => {
    const now = { x: event.x, y: event.y };
    const before = pointers.get(event.pointerId);
    if (!before) {
      if (event.pointerType === "mouse") play.hover(viewport.toBoard(now));
      return;
    }
    if (gesture === "tap") {
      if (distance(start, now) < SLOP) return;
      gesture = play.grab?.(viewport.toBoard(start), reach()) ? "drag" : "pan";
    }
    pointers.set(event.pointerId, now);
    if (gesture === "drag") return play.drag?.(viewport.toBoard(start), viewport.toBoard(now));
    viewport.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other || !distance(before, other)) return;
    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    viewport.zoom(distance(now, other) / distance(before, other), viewport.toBoard(middle));
  });

  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && gesture === "tap") {
      play.tap(viewport.toBoard(start), reach());
    }
  });
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // The tap is already handled; the mouse events that would follow it only delay the next frame.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => play.hover(null));

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const point = viewport.toBoard(event);
    const isDue = event.timeStamp - lastTurn > WHEEL_PAUSE;
    if (!event.ctrlKey && play.wheel?.(point, isDue ? Math.sign(event.deltaY) : 0)) {
      if (isDue) lastTurn = event.timeStamp;
      return;
    }
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    viewport.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0016)), point);
  }
  surface.addEventListener("wheel", wheel, { passive: false });
}
