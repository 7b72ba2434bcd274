// A line plot of one figure, game by game or puzzle by puzzle.

import { t } from "../../ui/text/messages.js";
import { html, nothing, svg } from "../../vendor/lit.js";
import { dateWords } from "./words.js";

const STEPS = [5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000];
const FINE_STEPS = [1, 2, 5];
const MAX_LINES = 4;
const MAX_DOTS = 40;

/** Round values from below the least to above the most. @param {number[]} values @param {number[]} steps */
function gridLines(values, steps) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  /** @param {number} step */
  const spans = (step) => Math.ceil(most / step) - Math.floor(least / step);
  const step = steps.find((one) => spans(one) < MAX_LINES) ?? most - least;
  const [top, count] = [Math.ceil(most / step), Math.max(1, spans(step)) + 1];
  return Array.from({ length: count }, (_, line) => (top - line) * step);
}

/** The points are evenly spaced, so that an evening's games do not pile up in one place.
 * @param {string} title @param {{time: number, value: number}[]} points the oldest first
 * @param {string} unit after each figure */
export function plot(title, points, unit = "", digits = 0) {
  const lines = gridLines(
    points.map(({ value }) => value),
    digits ? FINE_STEPS : STEPS,
  );
  const [top, bottom] = [lines[0], lines[lines.length - 1]];
  const [first, last] = [points[0], points[points.length - 1]];
  /** @param {number} value */
  const y = (value) => (100 * (top - value)) / (top - bottom);
  /** @param {number} index */
  const x = (index) => (points.length > 1 ? (100 * index) / (points.length - 1) : 50);
  /** @param {number} value */
  const figure = (value) => `${Number(value.toFixed(digits))}${unit}`;
  const path = points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ");
  const dots = points.map(
    ({ time, value }, index) => svg`<circle cx="${x(index)}%" cy="${y(value)}%" r="3.5"
      ><title>${dateWords(time)} · ${figure(value)}</title></circle>`,
  );
  const [from, to] = [dateWords(first.time), dateWords(last.time)];
  const told = { title, from, to, first: figure(first.value), last: figure(last.value) };
  return html`<div class="plot" role="img" aria-label=${t("page.history.plot", told)}>
    <div class="plot-values">${lines.map((value) => html`<span>${figure(value)}</span>`)}</div>
    <svg>
      ${lines.map((value) => svg`<line x2="100%" y1="${y(value)}%" y2="${y(value)}%" />`)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${path} /></svg>
      ${points.length > MAX_DOTS ? dots.slice(-1) : dots}
    </svg>
    <div class="plot-dates"><span>${from}</span>${from === to ? nothing : html`<span>${to}</span>`}</div>
  </div>`;
}
