// Animations. They only decorate: the page is always drawn in its final state first.

/** @import { Markup, Point } from "../types.js" */
import { settings } from "../../storage/settings.js";
import { html, render } from "../../vendor/lit.js";

/** @type {Record<string, number>} */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<Animation>} */
const running = new Set();

/** A time at normal speed, at the chosen one. @param {number} ms */
export const paced = (ms) => ms * (SPEEDS[settings.speed] ?? 1);

export const isStill = () => reduced.matches || paced(1) === 0 || document.hidden;

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} keyframes
 * @param {number} ms
 * @param {{delay?: number, easing?: string, done?: () => void}} options
 */
export function animate(element, keyframes, ms, { delay = 0, easing = "ease-out", done } = {}) {
  if (!element || isStill()) return done?.();
  const timing = { duration: paced(ms), delay: paced(delay), easing };
  const animation = element.animate(keyframes, { ...timing, fill: "backwards" });
  running.add(animation);
  animation.onfinish = animation.oncancel = () => {
    running.delete(animation);
    done?.();
  };
}

export function finishAnimations() {
  for (const animation of running) animation.finish();
}

/** @param {Element | null} element @returns {Point | undefined} */
export function centreOf(element) {
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined;
}

/**
 * Sends a picture 30 units across from one place on the screen to another.
 * @param {Markup} picture
 * @param {Point | undefined} from
 * @param {Point | undefined} to
 * @param {number} delay
 */
export function fly(picture, from, to, delay) {
  if (!from || !to || isStill()) return;
  const flyer = document.createElement("div");
  render(html`<svg viewBox="-15 -15 30 30">${picture}</svg>`, flyer);
  document.getElementById("flights")?.append(flyer);
  /** @param {Point} at @param {number} scale */
  const pose = (at, scale) => `translate(${at.x}px, ${at.y}px) scale(${scale})`;
  const keyframes = [
    { transform: pose(from, 0) },
    { transform: pose({ x: from.x, y: from.y - 18 }, 1.2), offset: 0.3, easing: "ease-in-out" },
    { transform: pose(to, 0.7) },
  ];
  animate(flyer, keyframes, 750, { delay, easing: "linear", done: () => flyer.remove() });
}
