// The board's area on any screen: its SVG layers, the pins on it and the zoom buttons.

/** @import { Markup, Point } from "../../ui/types.js" */
/** @import { Notice, Pin, Scene } from "../types.js" */
import { iconButton } from "../../ui/controls.js";
import { isJustAfter } from "../../ui/double_tap.js";
import { distance } from "../../ui/geometry.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing, svg } from "../../vendor/lit.js";
import { watchGestures } from "./gestures.js";
import { Viewport } from "./viewport.js";

export const ZOOM_STEP = 1.4;

export class BoardView {
  viewport = new Viewport(redraw);
  #sentAt = -Infinity;

  /** @param {Scene} scene
   * @param {{notice?: Notice | null, pins?: Pin[], over?: Markup, strip?: Markup}} extras */
  draw(scene, { notice, pins = [], over, strip }) {
    const { viewport } = this;
    const barred = notice?.about && scene.spotOfRefusal(notice.about);
    const layers = [...scene.layers(), [barred ? barredMark(barred) : nothing, pins.map(drawPin)]];
    return html`
      <div class="middle">
        <div class="board-view">
          ${scene.shelf?.()}
          <div class="surface" role="application" tabindex="0" aria-label=${t("page.table.board")}>
            <div class="layers" aria-hidden="true">${layers.map((layer) => html`<svg>${viewport.quarters ? svg`<g transform="rotate(${90 * viewport.quarters})">${layer}</g>` : layer}</svg>`)}</div>
          </div>
          ${notice?.text ? html`<p class="notice"><b>${notice.title}</b> ${notice.text}</p>` : nothing}
          ${over}
          <div class="zoom">
            ${viewport.isFitted ? nothing : iconButton("fit", t("page.table.fit"), () => viewport.fit())}
            ${iconButton("plus", t("page.table.zoom_in"), () => viewport.zoom(ZOOM_STEP))}
            ${iconButton("minus", t("page.table.zoom_out"), () => viewport.zoom(1 / ZOOM_STEP))}
          </div>
        </div>
        ${strip}
      </div>`;
  }

  /** @param {Scene} scene @param {{mode: string, hurry?(): void}} [session] */
  drawn(scene, session) {
    const board = /** @type {HTMLElement | null} */ (document.querySelector(".layers"));
    if (!board) return;
    if (board !== this.viewport.element) {
      watchGestures(/** @type {HTMLElement} */ (board.parentElement), this.viewport, {
        hover: (point) => scene.hover?.(point),
        wheel: scene.wheel?.bind(scene),
        grab: scene.grab?.bind(scene),
        drag: scene.drag?.bind(scene),
        tap: (point, reach) => {
          // The second half of a double tap must not answer the next question.
          if (isJustAfter(this.#sentAt)) return;
          if (session?.mode === "behind") return session.hurry?.();
          scene.tap(point, reach);
          if (session?.mode === "sending") this.#sentAt = performance.now();
        },
      });
    }
    this.viewport.show(board, scene.bounds());
  }
}

/** @param {Point} point */
export const barredMark = ({ x, y }) => svg`
  <g class="barred-spot" transform="translate(${x} ${y})">
    <circle r="46" /><path d="M-32-32L32 32" />
  </g>`;

/** Pins on one spot stand side by side. @param {Pin} pin @param {number} index @param {Pin[]} pins */
function drawPin({ point, label, kind }, index, pins) {
  const before = pins.slice(0, index).filter((other) => distance(other.point, point) < 1).length;
  return svg`<g class="pin ${kind}" transform="translate(${point.x - 40 + before * 40} ${point.y - 44})">
    <circle r="20" /><text y="9">${label}</text>
  </g>`;
}
