// The rules and the other articles, with diagrams by the board's own code.

/** @import { Article, Block, Frame } from "../../client/types.js" */
/** @import { Game } from "../../table/types.js" */
import { fetchArticle } from "../../client/study.js";
import { settings } from "../../storage/settings.js";
import { redraw } from "../../ui/screen.js";
import { colourName, inColours } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { guard, html, nothing, unsafeHTML } from "../../vendor/lit.js";
import { isShown } from "./modules.js";

/** @type {Map<string, Article | string>} */
const loaded = new Map();

/** The article; or, until it has come, some words to show. @param {string} game
 * @param {string} name */
export function articleOf(game, name) {
  const key = `${game} ${name} ${settings.language}`;
  if (!loaded.has(key)) {
    loaded.set(key, t("page.table.loading"));
    fetchArticle(game, name)
      .catch((error) => {
        setTimeout(() => loaded.delete(key), 3000); // so that it is asked for again
        return reason(error);
      })
      .then((found) => {
        loaded.set(key, found);
        redraw();
      });
  }
  return /** @type {Article | string} */ (loaded.get(key));
}

/** @param {Game} game @param {Article | string} article
 * @param {string[]} [modules] leaves out what belongs to the others */
export const drawArticle = (game, article, modules) =>
  guard([article, String(modules)], () =>
    typeof article === "string"
      ? html`<p role="status">${article}</p>`
      : article.sections
          .filter((section) => isShown(section, modules))
          .map(
            ({ title, when, blocks }) => html`<section data-module=${when?.[0] ?? nothing}>
              <h2 tabindex="-1">${title}</h2>
              ${blocks.filter((block) => isShown(block, modules)).map((block) => drawBlock(game, block))}
            </section>`,
          ),
  );

/** The HTML is made from the package's own Markdown files, so it can be trusted.
 * @param {Game} game @param {Block} block */
export function drawBlock(game, block) {
  if (block.kind === "legend") return game.legend(block.module);
  if (block.kind === "figure") return inColours([], () => figure(game, block)); // captions name colours
  if (block.kind === "text") return unsafeHTML(block.html);
  return html`<p class="ruling"><b>${t("page.study.ruling")}</b> ${unsafeHTML(block.html)}</p>`;
}

/** A position before and after a move, or with a move that is barred. @param {Game} game @param {Block} block */
function figure(game, { html: caption, frames = [], events = [] }) {
  const { box, draw, describe } = game.diagram(frames, events);
  /** @param {MouseEvent} event @param {Frame} frame */
  function tell(event, frame) {
    const picture = /** @type {SVGSVGElement} */ (event.currentTarget);
    const toBoard = picture.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.x, event.y).matrixTransform(toBoard);
    const found = inColours([], () => describe({ frame, name: colourName }, point));
    const line = /** @type {Element} */ (picture.closest("figure")?.querySelector(".told"));
    line.textContent = found?.text ? `${found.title} – ${found.text}` : "";
  }
  const [before, after] = frames.map(
    (frame, index) => html`
      <svg class="diagram" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true"
        @click=${(/** @type {MouseEvent} */ event) => tell(event, frame)}>${draw(frame, index > 0)}</svg>`,
  );
  const isStacked = box.width > 3 * box.height;
  return html`<figure>
    <div class="pair ${isStacked ? "stacked" : ""}">
      ${before}${after ? html`<span aria-hidden="true">${isStacked ? "↓" : "→"}</span>${after}` : nothing}
    </div>
    <p class="told" role="status"></p>
    <figcaption>${unsafeHTML(caption)}</figcaption>
  </figure>`;
}

/** The same in one picture, in which the move is made again and again.
 * @param {Game} game @param {Block} block */
export function movingFigure(game, { html: caption, frames = [], events = [] }) {
  const { box, draw } = game.diagram(frames, events);
  const pictures = frames.map(
    (
      frame,
      index,
    ) => html`<svg class="diagram" viewBox="${box.x} ${box.y} ${box.width} ${box.height}"
      aria-hidden="true">${draw(frame, index > 0)}</svg>`,
  );
  return html`<figure><div class="moving">${pictures}</div><figcaption>${unsafeHTML(caption)}</figcaption></figure>`;
}
