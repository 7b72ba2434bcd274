// Which part of the board is in sight. It fits the whole board until the player moves it.

/** @import { Box, Point } from "../../ui/types.js" */
import { centreOf, isStill } from "../../ui/effects/animation.js";
import { boxRound } from "../../ui/geometry.js";

/** @typedef {Point & {scale: number}} View the centre, and pixels for each unit of the board */

const MAX_FIT_SCALE = 1.35;
const MAX_SCALE = 2.6;
const GLIDE_TIME = 260;
const REST_TIME = 120;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Point} point @param {number} quarters @returns {Point} */
const turned = ({ x, y }, quarters) =>
  quarters ? turned({ x: -y, y: x }, quarters - 1) : { x, y };

export class Viewport {
  /** Holds the SVG layers. @type {HTMLElement | undefined} */
  element;
  size = { width: 1, height: 1 };
  /** How often the board is turned clockwise. Views are of the turned board. */
  quarters = 0;
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {View | undefined} */
  #view;
  /** Where the player has put the view. @type {View | undefined} */
  #chosen;
  /** A closer look, for the length of one decision. @type {View | undefined} */
  #closeUp;
  /** @type {View | undefined} */
  #goal;
  /** The view that the layers are drawn for. @type {View | undefined} */
  #drawn;
  #glide = 0;
  #restTimer = 0;

  /** @param {() => void} changed is called on a new size, and when `isFitted` changes */
  constructor(changed) {
    this.changed = changed;
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      this.size = { width: contentRect.width, height: contentRect.height };
      this.#view = this.#goal = this.#drawn = undefined;
      changed();
    });
  }

  close() {
    this.observer.disconnect();
    clearTimeout(this.#restTimer);
    cancelAnimationFrame(this.#glide);
  }

  get isFitted() {
    return !this.#chosen && !this.#closeUp;
  }

  get scale() {
    return this.#current.scale;
  }

  /** @param {HTMLElement} element @param {Box} bounds */
  show(element, bounds) {
    if (element !== this.element) this.observer.observe(element);
    this.element = element;
    const { x, y, width, height } = bounds;
    const corners = [bounds, { x: x + width, y: y + height }];
    this.#bounds = boxRound(
      corners.map((corner) => turned(corner, this.quarters)),
      0,
    );
    this.#goTo(this.#wanted, true);
  }

  fit() {
    this.#chosen = this.#closeUp = undefined;
    this.changed();
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { x, y, scale } = this.#current;
    this.#choose({ x: x - dx / scale, y: y - dy / scale, scale }, false);
  }

  /** @param {number} factor @param {Point} [about] stays where it is on the screen */
  zoom(factor, about) {
    const from = about ? this.#current : this.#wanted;
    if (factor < 1 && from.scale * factor <= this.#fitted.scale) return this.fit();
    this.#choose(
      zoomed(
        from,
        Math.min(MAX_SCALE, from.scale * factor),
        about ? turned(about, this.quarters) : from,
      ),
      !about,
    );
  }

  /** Makes a small board large enough to read around a point. @param {Point} point
   * @param {number} scale */
  closeIn(point, scale) {
    if (this.#wanted.scale < scale * 0.85)
      this.#closeUp = zoomed(this.#wanted, scale, turned(point, this.quarters));
    this.reveal(point, 150);
  }

  backOut() {
    this.#closeUp = undefined;
  }

  /** Brings a point into sight, with some room around it. @param {Point} spot */
  reveal(spot, room = 70) {
    const point = turned(spot, this.quarters);
    const view = this.#closeUp ?? this.#chosen;
    if (!view) return;
    const dx = Math.max(0, this.size.width / 2 / view.scale - room);
    const dy = Math.max(0, this.size.height / 2 / view.scale - room);
    const x = clamp(view.x, point.x - dx, point.x + dx);
    const moved = { ...view, x, y: clamp(view.y, point.y - dy, point.y + dy) };
    if (this.#closeUp) this.#closeUp = moved;
    else this.#chosen = moved;
    this.#goTo(moved, true);
  }

  /** @param {Point} point on the screen @returns {Point} */
  toBoard({ x, y }) {
    const [view, middle] = [this.#current, this.#middle];
    const seen = {
      x: view.x + (x - middle.x) / view.scale,
      y: view.y + (y - middle.y) / view.scale,
    };
    return turned(seen, (4 - this.quarters) % 4);
  }

  /** @param {Point} point on the board @returns {Point} */
  toScreen(point) {
    const { x, y } = turned(point, this.quarters);
    const [view, middle] = [this.#current, this.#middle];
    return { x: middle.x + (x - view.x) * view.scale, y: middle.y + (y - view.y) * view.scale };
  }

  get #middle() {
    return centreOf(this.element?.parentElement ?? null) ?? { x: 0, y: 0 };
  }

  get #fitted() {
    const { x, y, width, height } = this.#bounds;
    const scale = Math.min(this.size.width / width, this.size.height / height, MAX_FIT_SCALE);
    return { x: x + width / 2, y: y + height / 2, scale };
  }

  get #wanted() {
    return this.#closeUp ?? this.#chosen ?? this.#fitted;
  }

  get #current() {
    return this.#view ?? this.#wanted;
  }

  /** The board can never be pushed out of sight. @param {View} view @param {boolean} smoothly */
  #choose(view, smoothly) {
    const wasFitted = this.isFitted;
    const { x, y, width, height } = this.#bounds;
    this.#closeUp = undefined;
    this.#chosen = { ...view, x: clamp(view.x, x, x + width), y: clamp(view.y, y, y + height) };
    this.#goTo(this.#chosen, smoothly);
    if (wasFitted) this.changed();
  }

  /** @param {View} goal @param {boolean} smoothly */
  #goTo(goal, smoothly) {
    const old = this.#goal;
    if (old && old.x === goal.x && old.y === goal.y && old.scale === goal.scale) return;
    this.#goal = goal;
    cancelAnimationFrame(this.#glide);
    const from = this.#view;
    if (!from || !smoothly || isStill()) return this.#apply(goal);
    const start = performance.now();
    const glide = () => {
      const left = Math.max(0, 1 - (performance.now() - start) / GLIDE_TIME) ** 3;
      /** @param {keyof View} key */
      const mix = (key) => goal[key] + (from[key] - goal[key]) * left;
      this.#apply({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (left) this.#glide = requestAnimationFrame(glide);
    };
    this.#glide = requestAnimationFrame(glide);
  }

  /** While the view moves, the picture is only shifted; it is drawn sharp again once at rest.
   * @param {View} view */
  #apply(view) {
    this.#view = view;
    clearTimeout(this.#restTimer);
    const drawn = this.#drawn;
    if (!drawn || !this.element) return this.#draw(view);
    const [dx, dy] = [(drawn.x - view.x) * view.scale, (drawn.y - view.y) * view.scale];
    this.element.style.transform = `translate(${dx}px, ${dy}px) scale(${view.scale / drawn.scale})`;
    this.#restTimer = setTimeout(() => this.#draw(view), REST_TIME);
  }

  /** @param {View} view */
  #draw(view) {
    if (!this.element) return;
    this.#drawn = view;
    this.element.style.transform = "";
    const [width, height] = [this.size.width / view.scale, this.size.height / view.scale];
    const box = [view.x - width / 2, view.y - height / 2, width, height];
    for (const layer of this.element.children) layer.setAttribute("viewBox", box.join(" "));
  }
}

/** @param {View} view @param {number} scale @param {Point} about @returns {View} */
function zoomed(view, scale, about) {
  const ratio = view.scale / scale;
  return {
    x: about.x + (view.x - about.x) * ratio,
    y: about.y + (view.y - about.y) * ratio,
    scale,
  };
}
