// Paints markup as a picture. The browser lays it out off the screen, so lines break as they should
// in any language, and its boxes, words and drawings are then copied onto a canvas. An SVG with
// foreignObject would be shorter, but Safari does not let such a canvas be saved.

/** @import { Markup } from "../types.js" */
import { render } from "../../vendor/lit.js";

/** @typedef {CanvasRenderingContext2D} Pen */

const SCALE = 2;
/** What the style sheets may set in a drawing. An image cannot see them. */
const SVG_STYLES = `fill fill-opacity opacity stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin paint-order font-family font-size font-weight text-anchor`.split(
  /\s+/,
);

/** @param {Markup} markup @returns {Promise<Blob>} a PNG */
export async function paint(markup) {
  const stage = Object.assign(document.createElement("div"), { className: "picture", inert: true });
  render(markup, stage);
  document.body.append(stage);
  try {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width * SCALE, height * SCALE];
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.scale(SCALE, SCALE);
    pen.translate(-x, -y);
    await paintElement(pen, stage);
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture")))),
    );
  } finally {
    stage.remove();
  }
}

/** @param {Pen} pen @param {Element} element */
async function paintElement(pen, element) {
  if (element.matches(".unseen")) return;
  const style = getComputedStyle(element);
  const box = element.getBoundingClientRect();
  paintBox(pen, box, style);
  if (element instanceof SVGSVGElement)
    return pen.drawImage(await imageOf(element, box), box.x, box.y, box.width, box.height);
  if (element.matches(".bullets > li")) paintMarker(pen, element, style);
  for (const child of element.childNodes) {
    if (child instanceof Element) await paintElement(pen, child);
    else if (child instanceof Text) paintText(pen, child, element);
  }
}

/** Its background, and a rule above or below. @param {Pen} pen @param {DOMRect} box
 * @param {CSSStyleDeclaration} style */
function paintBox(pen, { x, y, width, height }, style) {
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Number.parseFloat(style.borderTopLeftRadius));
  pen.fill();
  const [above, below] = [style.borderTopWidth, style.borderBottomWidth].map(Number.parseFloat);
  pen.fillStyle = style.borderTopColor;
  pen.fillRect(x, y, width, above);
  pen.fillStyle = style.borderBottomColor;
  pen.fillRect(x, y + height - below, width, below);
}

/** @param {Pen} pen @param {CSSStyleDeclaration} style @param {string} words @param {DOMRect} box */
function write(pen, style, words, { x, y, width, height }) {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(words);
  pen.fillText(words, x, y + (height + above - below) / 2, width);
}

/** The bullet or number of an item in a list. @param {Element} item */
export function markerOf(item) {
  const list = /** @type {Element} */ (item.parentElement);
  return list.matches("ol") ? `${[...list.children].indexOf(item) + 1}.` : "•";
}

/** @param {Pen} pen @param {Element} item @param {CSSStyleDeclaration} style */
function paintMarker(pen, item, style) {
  const { x, y } = item.getBoundingClientRect();
  const [size, height] = [style.fontSize, style.lineHeight].map(Number.parseFloat);
  write(pen, style, markerOf(item), new DOMRect(x - size * 1.2, y, size, height));
}

/** @param {Pen} pen @param {Text} text @param {Element} parent */
function paintText(pen, text, parent) {
  const isCapital = parent.matches(".legend b, .article th b");
  for (const [index, line] of linesOf(text).entries()) {
    const words = line.toString().replace(/[ \n]+/g, " ");
    const shown = isCapital && !index ? capitalised(words) : words;
    write(pen, getComputedStyle(parent), shown, boxOf(line));
  }
}

/** Safari gives the first letter of a line an empty box on the line before, too.
 * @param {Range} range on one line */
function boxOf(range) {
  const boxes = [...range.getClientRects()].filter((box) => box.width);
  if (!boxes.length) return new DOMRect();
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  return new DOMRect(left, boxes[0].y, right - left, boxes[0].height);
}

/** @param {string} words */
export const capitalised = (words) => words.replace(/^./u, (first) => first.toUpperCase());

/** A range for each line that the text takes, without the spaces at its ends. @param {Text} text */
function linesOf(text) {
  /** @type {Range[]} */
  const lines = [];
  let top = Number.NaN;
  for (const { 0: letter, index } of text.data.matchAll(/\S/gu)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + letter.length);
    const box = boxOf(range);
    if (!box.width) continue;
    if (Math.abs(box.y - top) < box.height / 2) lines.at(-1)?.setEnd(text, range.endOffset);
    else lines.push(range);
    top = box.y;
  }
  return lines;
}

/** @param {SVGSVGElement} drawing @param {DOMRect} box */
async function imageOf(drawing, { width, height }) {
  const copy = styledCopy(drawing);
  const sprites = document.querySelector("#sprites defs");
  if (sprites && copy.querySelector("use")) copy.prepend(styledCopy(sprites));
  copy.setAttribute("width", String(width * SCALE));
  copy.setAttribute("height", String(height * SCALE));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** @param {Element} drawing */
function styledCopy(drawing) {
  const copy = /** @type {Element} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll("[class], text");
  for (const [index, part] of drawing.querySelectorAll("[class], text").entries()) {
    const style = getComputedStyle(part);
    for (const name of SVG_STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  return copy;
}
