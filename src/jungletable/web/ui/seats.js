// How seats are named and drawn. Each has a colour and a shape, for those who cannot tell colours.

import { isRival } from "../storage/level.js";
/** @import { PlannedSeat } from "../client/types.js" */
/** @import { Markup } from "./types.js" */
import { html, nothing, svg } from "../vendor/lit.js";
import { icon } from "./icons.js";
import { t } from "./text/messages.js";

const MAX_HEADING_LETTERS = 14;

const CIRCLE = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
const SQUARE = "M-7-7H7V7H-7z";
const TRIANGLE = "M0-9.5L9.5 7H-9.5z";
const DIAMOND = "M0-10L8 0L0 10L-8 0z";
const CROSS = "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z";
const STAR = "M0-10L2.9-3.5L10-2.8L4.7 2L6.2 9L0 5.4L-6.2 9L-4.7 2L-10-2.8L-2.9-3.5z";

const COLOURS = [
  { colour: "red", fill: "#d5473a", shade: "#8f261f", ink: "#fff6e4", shape: CIRCLE },
  { colour: "blue", fill: "#2f7fd0", shade: "#194c86", ink: "#fff6e4", shape: SQUARE },
  { colour: "purple", fill: "#9458bf", shade: "#5a2f7d", ink: "#fff6e4", shape: TRIANGLE },
  { colour: "white", fill: "#f7efdc", shade: "#8c7a58", ink: "#4a3520", shape: DIAMOND },
  { colour: "green", fill: "#23935a", shade: "#10522f", ink: "#fff6e4", shape: CROSS },
  { colour: "yellow", fill: "#f5c431", shade: "#8f690a", ink: "#4a3520", shape: STAR },
];

/** By seat, on the screen that is being drawn. */
export const SEATS = [...COLOURS];

/** A real table has the colours that its people took from the box. @param {string[]} [names] by seat */
export function useColours(names = []) {
  const chosen = names.flatMap((name) => COLOURS.find(({ colour }) => colour === name) ?? []);
  SEATS.splice(0, SEATS.length, ...new Set([...chosen, ...COLOURS]));
}

/** The seat's shape, 20 units across. @param {number} seat */
export const emblem = (seat) => svg`<path d=${SEATS[seat].shape} fill=${SEATS[seat].ink} />`;

/** The shape on a patch of the colour, 30 units across. @param {number} seat */
export const patch = (seat) => svg`
  <rect x="-14" y="-14" width="28" height="28" rx="8" fill=${SEATS[seat].fill}
    stroke=${SEATS[seat].shade} stroke-width="2" />
  <g transform="scale(.85)">${emblem(seat)}</g>`;

/** @param {number} seat */
export const badge = (seat) =>
  html`<svg class="badge" viewBox="-15 -15 30 30" aria-hidden="true">${patch(seat)}</svg>`;

/** @param {number} seat */
export const seatStyle = (seat) => `--seat:${SEATS[seat].fill};--seat-shade:${SEATS[seat].shade}`;

/** A name short enough for a heading. @param {string} name */
export function brief(name) {
  const letters = [...name];
  return letters.length > MAX_HEADING_LETTERS
    ? `${letters.slice(0, MAX_HEADING_LETTERS - 1).join("")}…`
    : name;
}

/** @param {PlannedSeat[]} seats @param {number} seat */
export function seatName(seats, seat) {
  const { kind, name, level, taken } = seats[seat];
  if (kind === "bot" && level && isRival(level)) {
    const isAlone =
      seats.filter((other) => other.kind === "bot" && other.level === level).length === 1;
    return isAlone ? t(`bot.level.${level}`) : t("page.seat.rival", { ...SEATS[seat], level });
  }
  const isShared = seats.some((other, index) => index !== seat && other.name === name);
  if (name) return isShared ? t("page.seat.namesake", { ...SEATS[seat], name }) : name;
  if (kind === "bot") return t("page.seat.bot", SEATS[seat]);
  return taken ? t("page.seat.numbered", { number: seat + 1 }) : t("page.seat.free");
}

/** @param {PlannedSeat[]} seats */
export const seatNames = (seats) =>
  seats.map((_, seat) => html`<span>${badge(seat)}<bdi>${seatName(seats, seat)}</bdi></span>`);

/** For a seat that nobody sits in. @param {number} seat */
export const colourName = (seat) => t(`page.colour.${SEATS[seat].colour}`);

/**
 * @param {number} seat @param {string} name @param {Markup} body
 * @param {{isActing: boolean, hasWon?: boolean, kind?: string, tag?: string, face?: Markup}} looks
 */
export const seatCard = (seat, name, body, { isActing, hasWon, kind, tag, face }) => html`
  <article class="seat ${kind}" data-seat=${seat} .style=${seatStyle(seat)}
    aria-current=${isActing || Boolean(hasWon)}>
    <h2>
      ${badge(seat)}${face}<bdi title=${name}>${name}</bdi>
      ${hasWon ? icon("crown") : nothing}<small>${tag}</small>
    </h2>
    ${body}
  </article>`;

/** For one table among others. @template T @param {string[] | undefined} names @param {() => T} draw */
export function inColours(names, draw) {
  const before = SEATS.map(({ colour }) => colour);
  useColours(names);
  const drawn = draw();
  useColours(before);
  return drawn;
}

/** Apart from any table. @param {string | null | undefined} level */
export const botName = (level) =>
  isRival(level) ? t(`bot.level.${level}`) : t("page.setup.bot", { level });
