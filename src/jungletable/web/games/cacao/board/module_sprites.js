// The pictures of the modules. Pieces are 28 units across, tiles 96.

import { svg } from "../../../vendor/lit.js";
import { hutSprites } from "./hut_sprites.js";
import { printed, put, tile } from "./sprites.js";

const gems = svg`
  <g id="cacao-gem-r" stroke-linejoin="round">
    <path d="M-2-12H2L13 8L11 11H-11L-13 8z" fill="#e8384a" stroke="#640d1a" stroke-width="1.6" />
    <path d="M-6 6H6L11.5 8.5L10.5 10H-10.5L-11.5 8.5z" fill="#b51d31" />
    <path d="M0-5L6 6H-6z" fill="#ff9aa0" />
  </g>
  <g id="cacao-gem-g" stroke-linejoin="round">
    <path d="M-5-13H5L9-9V9L5 13H-5L-9 9V-9z" fill="#27b866" stroke="#0a4526" stroke-width="1.6" />
    <path d="M4-7L8-9V8.5L4.5 12H-4.5L-4 7z" fill="#158a49" />
    <path d="M-4-7H4V7H-4z" fill="#9af0b8" />
  </g>
  <g id="cacao-gem-b" stroke-linejoin="round">
    <circle r="11.8" fill="#3d8bf2" stroke="#122c6e" stroke-width="1.6" />
    <path d="M6.5 0H11A11 11 0 0 1-5.5 9.5L-3.3 5.6z" fill="#2561c9" />
    <path d="M-3.3-5.6H3.3L6.5 0L3.3 5.6H-3.3L-6.5 0z" fill="#b0d8ff" />
  </g>
  <g id="cacao-gem-w" stroke-linejoin="round">
    <path d="M-7-10H7L13-3L0 13L-13-3z" fill="#fff" />
    <path d="M5-3H13L0 13zM0-10L5-3H-5z" fill="#cfdbe6" />
    <path d="M-13-3H13M-5-3L0 13" fill="none" stroke="#9fb0c2" />
    <path d="M-7-10H7L13-3L0 13L-13-3z" fill="none" stroke="#3d4859" stroke-width="1.6" />
  </g>`;

const pieces = svg`
  <g id="cacao-bars" transform="rotate(18)" stroke-linejoin="round">
    <rect x="-8" y="-12.5" width="16" height="24" rx="1.5" fill="#5d2f16" stroke="#2b1207" stroke-width="1.6" />
    <path d="M-6-10.5h5v4.5h-5zM1-10.5h5v4.5h-5zM-6-4h5v4.5h-5zM1-4h5v4.5h-5z" fill="#a86a3e" />
    <path d="M-9 4L9 1V12.5H-9z" fill="#e0558c" stroke="#5e1533" stroke-width="1.6" />
    <path d="M-8 7L8 4.3" stroke="#ffe9c4" stroke-width="2" />
  </g>
  <g id="cacao-map" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-13-8L-4.5-11L4.5-8L13-11V8L4.5 11L-4.5 8L-13 11z" fill="#f8e9bd" />
    <path d="M-4.5-11L4.5-8V11L-4.5 8z" fill="#e2c88a" />
    <path d="M-13-8L-4.5-11L4.5-8L13-11V8L4.5 11L-4.5 8L-13 11z" fill="none" stroke="#6d4120" stroke-width="1.6" />
    <path d="M-9.5 5Q-8-4-3 0T5 1" fill="none" stroke="#2a6a3d" stroke-width="1.6" stroke-dasharray="1.6 2.8" />
    <path d="M5.5-5.5l4.5 4.5m0-4.5l-4.5 4.5" stroke="#c8321e" stroke-width="2" />
  </g>
  <g id="cacao-maps">
    <circle r="13" fill="#1f7f78" stroke="#0d403c" stroke-width="1.6" />${put("map", 0, 0, 0.72)}
  </g>
  <g id="cacao-masks" stroke-linejoin="round">
    <path d="M-9-3h-4.5v7H-9zM9-3h4.5v7H9z" fill="#f7c93f" stroke="#6f470a" stroke-width="1.2" />
    <path d="M-10-8H10V3Q9 12 0 13.5Q-9 12-10 3z" fill="#3fbf9f" stroke="#0d4a3c" stroke-width="1.5" />
    <path d="M-10.5-6L-12-13L-5-10.5L0-14L5-10.5L12-13L10.5-6z" fill="#f7c93f" stroke="#6f470a" stroke-width="1.3" />
    <path d="M-8-1.5q3-3.5 6 0q-3 3-6 0zM2-1.5q3-3.5 6 0q-3 3-6 0z" fill="#10302a" />
    <path d="M0-1L2.3 5H-2.3z" fill="#1f8a70" />
    <rect x="-4" y="6.8" width="8" height="3" rx="1.5" fill="#8f261f" />
  </g>
  <g id="cacao-cart" stroke-linejoin="round">
    ${put("gem-r", -6.5, -6, 0.45)}${put("gem-b", 7, -5.5, 0.42)}${put("gem-g", 0.5, -7.5, 0.45)}
    <path d="M-12-2H12L9.5 8.5H-9.5z" fill="#a96a34" stroke="#54260f" stroke-width="1.5" />
    <path d="M-10.5 3.5H10.5" stroke="#7d4920" />
    <path d="M-13-3H13V-.5H-13z" fill="#988c7e" stroke="#3b322c" stroke-width="1.2" />
    <circle cx="-5.5" cy="9.5" r="2.7" fill="#cfc6b8" stroke="#3b322c" stroke-width="2" />
    <circle cx="5.5" cy="9.5" r="2.7" fill="#cfc6b8" stroke="#3b322c" stroke-width="2" />
  </g>
  <g id="cacao-huts" stroke="#54260f" stroke-width="1.6" stroke-linejoin="round">
    <path d="M-9.5 0H9.5V12H-9.5z" fill="#f3e2bb" />
    <path d="M-3 12V7a3 3 0 0 1 6 0V12z" fill="#54260f" stroke="none" />
    <path d="M-4-12H4L13.5 2H-13.5z" fill="#dfa947" />
    <path d="M-3-7L-6 1M3-7L6 1M0-7V1" stroke="#a8741f" stroke-width="1" />
  </g>
  <g id="cacao-emperor" stroke-linejoin="round">
    <path d="M-9 13.5L-6.5 2C-16 0-14-14 0-14S16 0 6.5 2L9 13.5z" fill="#fff6e4" stroke="#fff6e4" stroke-width="2" />
    ${[-84, 84, -56, 56, -28, 28, 0].map(
      (
        angle,
      ) => svg`<path d="M0 0Q-4.6-7 0-11.5Q4.6-7 0 0z" transform="translate(0 -2.5) rotate(${angle})"
        fill=${angle % 56 ? "#19b39a" : "#e8483a"} stroke="#2c1a0c" stroke-width=".8" />`,
    )}
    <path d="M-8.5 13L-5.5 2.5H5.5L8.5 13z" fill="#f7c93f" stroke="#54260f" stroke-width="1.1" />
    <path d="M-1.5 4H1.5L2.3 12.5H-2.3z" fill="#cd4a2e" />
    <path d="M-5.3 2.5Q0 10 5.3 2.5z" fill="#19b39a" stroke="#0d4a3c" stroke-width=".7" />
    <circle cy="-.7" r="4.4" fill="#d99a62" stroke="#54260f" stroke-width=".9" />
    <path d="M-5-2.5L-5.5-6.5L-2.3-5.3L0-7.8L2.3-5.3L5.5-6.5L5-2.5z" fill="#ffe27f" stroke="#6f470a" stroke-width=".8" />
    <path d="M-1.7-.4v.4M1.7-.4v.4" stroke="#2c1a0c" stroke-width="1.2" stroke-linecap="round" />
  </g>`;

const fields = svg`
  <circle r="42" fill="#c9975a" />
  <path d="M0-10V41M-40 8H40M-30 28H30" stroke="#8a5a2b" stroke-width="11" />
  <path d="M0-10V41.5M-41 8H41M-31 28H31" stroke="#58bfe8" stroke-width="6.5" />
  <path d="M-27-35H27V-6H-27z" fill="#dccda6" stroke="#453824" stroke-width="1.8" stroke-linejoin="round" />
  <path d="M-22-30H22V-11H3.3V-3H-3.3V-11H-22z" fill="#2a9bc4" />
  <path d="M-18-22q3-3 6 0t6 0M-16-16q3-3 6 0" fill="none" stroke="#bdeaf7" stroke-width="1.8" stroke-linecap="round" />
  ${put("water", 17, -23, 1.3)}
  <path d="M11-18H23" stroke="#fff" stroke-width="4" stroke-linecap="round" />
  <path d="M-33 2q-7-2-6-9q6 1 6 9q0-9 6-9q1 7-6 9zM33 2q-7-2-6-9q6 1 6 9q0-9 6-9q1 7-6 9z" fill="#1f6337" />
  ${put("cacao", -17, 17, 1.45)}${printed(4)}`;

const pot = svg`
  <circle r="42" fill="#f6d3bd" />
  <path d="M-17-21q-5-5 0-9t0-8M-4-23q-5-5 0-9t0-8" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" />
  <g stroke="#54260f" stroke-width="1.8" stroke-linejoin="round">
    <path d="M-26 30L14 36M-24 36L14 30" stroke="#6d4120" stroke-width="5" stroke-linecap="round" />
    <path d="M-26-10C-42 6-28 23-4 23S34 6 18-10z" fill="#c8633a" />
    <path d="M-29 3l6 6l6-6l6.5 6l6.5-6l6.5 6l6.5-6l6 6l6-6" fill="none" stroke="#ffe9c4" stroke-width="2.5" />
    <ellipse cx="-4" cy="-12" rx="27" ry="8" fill="#e08a58" />
    <ellipse cx="-4" cy="-12" rx="21" ry="4.5" fill="#4a2310" stroke="none" />
    <path d="M3-12L19-37l4.5 3L9-11z" fill="#e9bf7c" />
    <path d="M-17 32q-6-8 0-15q1 5 4 5q0-7 7-11q0 8 4 11q3-1 4-5q6 8 0 15z" fill="#f58a22" stroke="#9c3d0c" stroke-width="1.3" />
    <path d="M-11 31q0-6 5-9q5 3 5 9z" fill="#ffe27f" stroke="none" />
  </g>
  ${put("bars", 28, 24, 1.45)}`;

const shop = svg`
  <circle r="42" fill="#f6d3bd" />
  <g stroke-linejoin="round">
    <path d="M-29-18V28M29-18V28" stroke="#6d4120" stroke-width="4" />
    <path d="M-31 14H31V29H-31z" fill="#a96a34" stroke="#54260f" stroke-width="1.8" />
    <path d="M-24-37H24L35-19a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0z" fill="#ffe3ec" stroke="#2b1207" stroke-width="1.8" />
    <path d="M-24-37H-14.4L-21-19a7 7 0 0 1-14 0zM-4.8-37H4.8L7-19a7 7 0 0 1-14 0zM14.4-37H24L35-19a7 7 0 0 1-14 0z" fill="#5d2f16" />
  </g>
  ${put("cacao", -15, 2, 1)}${put("bars", 13, 2, 1.1)}
  <g transform="translate(-51 3) scale(.93)">${printed(3, true)}</g>${printed(7, true)}`;

const ceiba = svg`
  <circle r="42" fill="#3a3f7c" /><circle cy="-6" r="31" fill="#55549a" />
  <path d="M-32 26Q-10 22-8 4L-25-10L-20-14L-5-4L-3-18H3L5-4L20-14L25-10L8 4Q10 22 32 26Q14 30 0 26Q-14 30-32 26z"
    fill="#f0dfba" stroke="#453824" stroke-width="1.6" stroke-linejoin="round" />
  <path d="M0 16q-6-2-4-8q2-4 6-2q2 3-1 5" fill="none" stroke="#94805a" stroke-width="1.6" stroke-linecap="round" />
  <path d="M-36-8a10 10 0 0 1 1-19a14 14 0 0 1 20-9a19 15 0 0 1 30 0a14 14 0 0 1 20 9a10 10 0 0 1 1 19q-12 4-20-5q-16 6-32 0q-8 9-20 5z"
    fill="#f7b733" stroke="#87590b" stroke-width="1.8" stroke-linejoin="round" />
  <path d="M-35-15q4-10 14-8q-4 9-14 8zM-21-28q8-6 15 0q-7 6-15 0zM-2-35q8-4 14 2q-8 4-14-2zM-9-19q7-7 15-3q-6 8-15 3zM12-26q9-3 14 4q-9 3-14-4zM24-16q7-4 12 2q-7 4-12-2z" fill="#fff0a8" />
  <rect x="-25" y="21" width="50" height="24" rx="12" fill="#ffe27f" stroke="#87590b" stroke-width="2" />
  <text y="40" font-size="20" fill="#3d2008">1·3</text>`;

// `moduleTile` lays the gems in the cave's mouth.
const cave = svg`
  <circle r="42" fill="#cdbfe0" />
  <g stroke-linejoin="round">
    <path d="M-44 38L-45 2L-39-22L-27-33L-17-35L-7-45L11-42L19-34L33-29L43-10L45 14L43 38z" fill="#7d6f8f" stroke="#2f2740" stroke-width="1.8" />
    <path d="M-7-44L-17-34L-27-32L-38-21L-41-6L-28-24L-9-31zM11-41L8-30L19-33zM33-28L31-20L41-10z" fill="#a597b8" />
    <path d="M-38 38L-40 6L-35-14L-22-23H22L35-14L40 6L38 38z" fill="#2b2238" />
    <path d="M-5 10L-20 43M5 10L20 43" stroke="#6a5d7d" stroke-width="2.5" />
    <path d="M-10 15H10M-15 24H15" stroke="#5a4034" stroke-width="3" />
    <path d="M-21 34H21M-25 41H25" stroke="#a96a34" stroke-width="3.5" />
    <path d="M-27-25H27" stroke="#c08343" stroke-width="5" stroke-linecap="round" />
    <path d="M-5-28L-9-35L-3-33L0-41L3-33L9-35L5-28z" fill="#e9dafc" stroke="#2f2740" />
  </g>`;

export const moduleSprites = svg`
  ${gems}${pieces}${hutSprites}
  ${tile("watering", fields)}
  ${tile("kitchen", pot)}
  ${tile("chocmarket", shop)}
  ${tile("tree", ceiba)}
  ${tile("gemmine", cave)}`;
