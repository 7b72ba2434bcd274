// The huts, 96 units across: one roof, and under it a wall colour and a sign for each.

import { svg } from "../../../vendor/lit.js";
import { put } from "./sprites.js";

const HAIR = "#2c1a0c";
const SKIN = "#d99a62";

/** Head and shoulders. @param {string} cloth @param {unknown} behind @param {unknown} front */
const person = (cloth, behind, front) => svg`
  ${behind}
  <path d="M-21 30Q-20 14 0 14T21 30z" fill=${cloth} />
  <ellipse cy="4" rx="12" ry="13" fill=${SKIN} />
  <path d="M-4.5 3v1.5M4.5 3v1.5" stroke-width="2.8" /><path d="M-3 10q3 2.5 6 0" fill="none" stroke-width="1.4" />
  ${front}`;

/** @param {number[]} angles @param {string} colour */
const feathers = (angles, colour) =>
  angles.map(
    (angle) =>
      svg`<path d="M0-6Q-9-20 0-31Q9-20 0-6z" transform="rotate(${angle})" fill=${colour} stroke-width="1.4" />`,
  );

/** A worker, as on a worker tile. @param {number} x @param {string} colour */
const worker = (x, colour) => svg`
  <path transform="translate(${x} -13) scale(1.65)" fill=${colour} stroke-width="1.1"
    d="M0 0a4.7 4.7 0 0 1 3.3 8.1l5.7 1.9q2 2-.6 3.1l-3.4.5l3 7.4q.4 1.8-1.5 1.8h-4l-2.5-4l-2.5 4h-4q-1.9 0-1.5-1.8l3-7.4l-3.4-.5q-2.6-1.1-.6-3.1l5.7-1.9a4.7 4.7 0 0 1 3.3-8.1z" />`;

/** @type {Record<string, [wall: string, sign: unknown]>} */
const SIGNS = {
  crier: [
    "#cd4a2e",
    svg`
      <path d="M-30 9Q-8 4 8-18L15 22Q-8 13-30 17z" fill="#fff3d6" />
      <path d="M-17 6V15M-7 0L-4 16" stroke="#d9772a" stroke-width="3" stroke-linecap="butt" />
      <ellipse cx="11.5" cy="2" rx="6" ry="20.5" transform="rotate(-10 11.5 2)" fill="#f5ab45" />
      <path d="M22-11l7-6M24 0l8-1M25 11l7 4" stroke="#ffe27f" stroke-width="3.5" />`,
  ],
  hermit: [
    "#3f4a63",
    svg`
      <path d="M27 30V-12q0-8-7-6" fill="none" stroke="#e9bf7c" stroke-width="3.5" />
      <g transform="translate(-4 0)">${person(
        "#a89a82",
        svg`<path d="M0-22Q20-8 17 20H-17Q-20-8 0-22z" fill="#a89a82" />`,
        svg`<path d="M-11.5 7Q0 11 11.5 7Q11 22 0 29Q-11 22-11.5 7z" fill="#fff" stroke-width="1.4" />`,
      )}</g>`,
  ],
  roadworker: [
    "#72b05b",
    svg`
      <path d="M-8-20H8L29 30H-29z" fill="#e3d4b0" />
      <path d="M-11-12H11M-16-1H16M-22 13H22M0-20V-12M-5-12L-6-1M5-12L6-1M0-1V13M-9 13L-11 30M9 13L11 30" fill="none" stroke="#7d6a48" />
      <path d="M-26-2q-8-3-7-12q7 2 7 12q0-10 7-12q1 9-7 12zM26-2q-8-3-7-12q7 2 7 12q0-10 7-12q1 9-7 12z" fill="#1f6337" stroke="none" />`,
  ],
  trader: [
    "#f3e2bb",
    svg`
      <path d="M0-17V25M-20-12H20M-10 26H10" stroke="#6d4120" stroke-width="4" />
      <path d="M-31 12L-20-12L-9 12M31 12L20-12L9 12" fill="none" stroke-width="1.2" />
      <g stroke="none">${put("cacao", -20, 5, 0.72)}${put("gold", 20, 5, 0.65)}</g>
      <path d="M-32 12H-8Q-20 26-32 12zM32 12H8Q20 26 32 12z" fill="#c8633a" />`,
  ],
  farmer: [
    "#b3d27a",
    svg`
      <path d="M-19 4C-22-24 22-24 19 4" fill="none" stroke="#6d4120" stroke-width="3.5" />
      <g stroke="none">${put("cacao", -14, 2, 1)}${put("cacao", 14, 2, 1)}${put("cacao", 0, -1, 1.1)}</g>
      <path d="M-28 7H28L21 28H-21z" fill="#c08343" />
      <path d="M-25 14H25M-23 21H23M-13 8L-10 27M0 8V27M13 8L10 27" stroke="#7d4920" stroke-width="1.4" />`,
  ],
  shaman: [
    "#5a2f7d",
    svg`
      <path d="M-23 5q-9 10-4 22q8-9 4-22zM23 5q9 10 4 22q-8-9-4-22z" fill="#3fbf9f" />
      <g stroke="none">${put("sun", 0, 4, 1.8)}</g>
      <path d="M-10 4Q0-6 10 4Q0 14-10 4z" fill="#fff" stroke-width="1.4" /><circle cy="4" r="3" fill=${HAIR} />`,
  ],
  monk: [
    "#235a45",
    svg`
      <path d="M-29 28V18H-22V9H-15V0H15V9H22V18H29V28z" fill="#dccda6" />
      <path d="M-4 0H4L7 28H-7z" fill="#f7efd6" stroke-width="1.4" />
      <path d="M-6-1q-8-8-1-15q1 4 3 4q0-6 6-9q0 6 5 10q4 6-1 10z" fill="#f58a22" />
      <path d="M-3-2q0-5 3-8q3 3 3 8z" fill="#ffe27f" stroke="none" />`,
  ],
  builder: [
    "#9fc4d6",
    svg`
      <path d="M-30 29V18H30V29zM-30 18V7H10V18zM-30 7V-4H-10V7z" fill="#c8633a" />
      <path d="M-10 18V29M10 18V29M-20 7V18M0 7V18" />
      <g transform="translate(9 -7) rotate(-48)">
        <path d="M-2.5 0H2.5V28H-2.5z" fill="#e9bf7c" /><rect x="-12" y="-7" width="24" height="13" rx="3" fill="#75695f" />
      </g>`,
  ],
  foreman: [
    "#e58a2b",
    svg`${worker(-14, "#fff6e4")}
      <path d="M14-9h8v9h9v8h-9v9h-8v-9h-9v-8h9z" fill="#ffe27f" />`,
  ],
  fountain: [
    "#1c6f9e",
    svg`
      <path d="M0 14V-6C0-24-22-20-23 6M0-6C0-24 22-20 23 6M0 2C-2-10-12-8-12 8M0 2C2-10 12-8 12 8" fill="none" stroke="#bdeaf7" stroke-width="3.5" />
      <path d="M-29 12H29Q27 24 10 25V29H-10V25Q-27 24-29 12z" fill="#dccda6" />
      <path d="M-22 17H22" stroke="#2a9bc4" stroke-width="2.5" />`,
  ],
  daughter: [
    "#f4a9c0",
    person(
      "#fff6e4",
      svg`<path d="M-12-2Q-26 6-21 21Q-11 16-12-2zM12-2Q26 6 21 21Q11 16 12-2z" fill=${HAIR} />`,
      svg`<path d="M-13 3C-17-19 17-19 13 3Q5 0 0-6Q-5 0-13 3z" fill=${HAIR} />
        <path d="M12-14a4 4 0 1 1 5 4a4 4 0 1 1-3 6a4 4 0 1 1-6-3a4 4 0 1 1 4-7z" fill="#fff" stroke-width="1" />
        <circle cx="13" cy="-9" r="2.5" fill="#f58a22" stroke="none" />`,
    ),
  ],
  son: [
    "#5cc7bd",
    person(
      "#2f7fd0",
      svg`<circle cy="-16" r="6" fill=${HAIR} />`,
      svg`<path d="M-12.5 1C-16-18 16-18 12.5 1L10-3H-10z" fill=${HAIR} />
        <path d="M-12.5-7H12.5V-2H-12.5z" fill="#f7c93f" stroke-width="1.2" />`,
    ),
  ],
  wife: [
    "#b48ad6",
    person(
      "#cd4a2e",
      svg`<path d="M-18 22C-26-24 26-24 18 22z" fill=${HAIR} />`,
      svg`<path d="M-13-4L-16-16L-7-12L0-21L7-12L16-16L13-4Q0-8-13-4z" fill="#f7c93f" stroke-width="1.4" />
        <path d="M-14 10h0M14 10h0M-9 20h0M0 23h0M9 20h0" stroke="#6fe0c0" stroke-width="5.5" />`,
    ),
  ],
  chief: [
    "#f7c93f",
    person(
      "#8f261f",
      [feathers([-88, 88, -44, 44, 0], "#19b39a"), feathers([-66, 66, -22, 22], "#e8483a")],
      svg`<path d="M-14-10H14V-2H-14z" fill="#fff6e4" stroke-width="1.4" />
        <path d="M-7-6h0M0-6h0M7-6h0" stroke="#cd4a2e" stroke-width="3.5" />
        <path d="M-12 17Q0 30 12 17" fill="none" stroke="#ffe27f" stroke-width="3.5" />`,
    ),
  ],
};

export const hutSprites = Object.entries(SIGNS).map(
  ([name, [wall, sign]]) => svg`
    <g id="cacao-hut-${name}" stroke="#3d2008" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <rect x="-40" y="-24" width="80" height="71" rx="5" fill=${wall} />
      <path d="M-27-44H27L47-20l-9.4 3l-9.4-3l-9.4 3l-9.4-3l-9.4 3l-9.4-3l-9.4 3l-9.4-3l-9.4 3l-9.4-3z" fill="#dfa947" />
      <path d="M-22-38L-32-24M-11-38L-16-24M0-38V-24M11-38L16-24M22-38L32-24" stroke="#a8741f" />
      <rect x="-31" y="-48" width="62" height="7" rx="3.5" fill="#a96a34" />
      <g transform="translate(0 13) scale(1.1)">${sign}</g>
    </g>`,
);
