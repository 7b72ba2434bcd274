// The pictures of Papua, drawn once and used by id. They show things, never people.

import { svg } from "../../../vendor/lit.js";

const spaces = svg`
  <g id="papua-space-s">
    <rect x="-35" y="-31" width="70" height="70" rx="8" fill="#6d4622" />
    <rect x="-35" y="-35" width="70" height="70" rx="8" fill="#e0b273" stroke="#6d4622" stroke-width="2.5" />
    <path d="M-34-19H34M-34 19H34" stroke="#bd8b4c" stroke-width="2" />
    <path d="M-27-27h.1M27-27h.1M-27 27h.1M27 27h.1" stroke="#6d4622" stroke-width="4" stroke-linecap="round" />
  </g>
  <g id="papua-space-o">
    <circle cy="4" r="38" fill="#7d7050" />
    <circle r="38" fill="#f3ead0" stroke="#8d7f5c" stroke-width="2.5" />
  </g>
  <g id="papua-flame">
    <path d="M0-24C4-13 16-9 16 5A16 15 0 0 1-16 5C-16-2-12-6-9-12C-7-8-6-6-4-5C-5-12-4-18 0-24z" fill="#f47a20" />
    <path d="M1-6C3 0 8 2 8 9A8 8 0 0 1-8 9C-8 3-2 1 1-6z" fill="#ffdc5e" />
  </g>
  <g id="papua-space-c">
    <circle cy="4" r="38" fill="#2a0f0b" />
    <circle r="38" fill="#5c1d16" stroke="#2a0f0b" stroke-width="2.5" />
    <circle r="32" fill="none" stroke="#e2583c" stroke-width="4" stroke-dasharray="7 5.57" />
    <path d="M-17 21L17 11M17 21L-17 11" stroke="#e8cfa4" stroke-width="6" stroke-linecap="round" />
    <use href="#papua-flame" y="-3" />
  </g>
  <g id="papua-space-g" stroke-linejoin="round">
    <path d="M0-48L9-39L24-42L28-28L42-24L39-10L48 0L39 10L42 24L28 28L24 42L9 39L0 48L-9 39L-24 42L-28 28L-42 24L-39 10L-48 0L-39-10L-42-24L-28-28L-24-42L-9-39z" fill="#f7c93f" stroke="#87590b" stroke-width="2.5" />
    <circle r="35" fill="#14706f" stroke="#0b4443" stroke-width="2" />
    <path d="M0-29C22-27 24 8 0 30C-24 8-22-27 0-29z" fill="#f3d9a0" stroke="#3c2410" stroke-width="2" />
    <path d="M-13-17L-6-21L0-16L6-21L13-17M0-8V8" fill="none" stroke="#c8512f" stroke-width="3" />
    <path d="M-14-6q5-7 11 0q-5 5-11 0M14-6q-5-7-11 0q5 5 11 0M-5 15L0 12L5 15L0 19z" fill="#3c2410" />
  </g>`;

const things = svg`
  <g id="papua-pot-back">
    <ellipse cy="62" rx="70" ry="13" fill="#00000030" />
    <ellipse cy="-22" rx="66" ry="19" fill="#58423a" stroke="#1f1512" stroke-width="3" />
    <ellipse cy="-20" rx="57" ry="13" fill="#d99a45" />
  </g>
  <g id="papua-pot-front" stroke-linejoin="round">
    <path d="M-46 66L40 54M46 66L-40 54" stroke="#7a4a22" stroke-width="10" stroke-linecap="round" />
    <path d="M-66-8c-22-4-22 24-2 24M66-8c22-4 22 24 2 24" fill="none" stroke="#1f1512" stroke-width="5" />
    <path d="M-66-22C-54 0 54 0 66-22L63-9C84 30 50 56 0 56C-50 56-84 30-63-9z" fill="#43322d" stroke="#1f1512" stroke-width="3" />
    <path d="M-62 14l12 12l12-8l13 11l12-9l13 10l13-10l12 9l13-11l12 8l12-12" fill="none" stroke="#d99a45" stroke-width="3.5" />
    <use href="#papua-flame" transform="translate(-24 56) scale(.7)" />
    <use href="#papua-flame" transform="translate(24 56) scale(.7)" />
    <use href="#papua-flame" transform="translate(0 55) scale(.9)" />
  </g>
  <g id="papua-canoe" stroke="#4a2810" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-70 44q12-8 24 0t24 0t24 0t24 0t24 0t24 0" fill="none" stroke="#fff" opacity=".7" />
    <path d="M18 8V-70" />
    <path d="M22-68Q72-44 62-6L22-2z" fill="#fff3d6" />
    <path d="M23-44L56-36L61-25L23-30z" fill="#cd4a2e" stroke="none" />
    <path d="M-78-12Q-62 8-40 8H44Q66 8 82-14Q78 36 36 36H-34Q-74 36-78-12z" fill="#b5692c" />
    <path d="M-52 19l9 7l9-7l9 7l9-7l9 7l9-7l9 7l9-7l9 7l9-7l9 7l9-7" fill="none" stroke="#ffe1a1" stroke-width="2.5" />
  </g>
  <g id="papua-palm">
    <ellipse cx="2" cy="26" rx="17" ry="5" fill="#00000026" />
    <path d="M-2 26Q-5 4 3-16" fill="none" stroke="#87592b" stroke-width="6" stroke-linecap="round" />
    <path d="M3-17Q-14-31-31-13Q-14-19 3-17Q-19-17-21 4Q-11-9 3-17Q24-17 27 3Q16-9 3-17Q21-32 37-14Q20-20 3-17Q1-36-15-36Q-4-28 3-17Q8-38 22-35Q10-28 3-17z" fill="#2a7443" stroke="#1d5631" stroke-width="2" stroke-linejoin="round" />
  </g>
  <g id="papua-bush">
    <path d="M-21 12a10 10 0 0 1 4-18a13 13 0 0 1 24-3a11 11 0 0 1 14 21z" fill="#3f8a4a" />
    <path d="M-9 0h.1M5-4h.1M12 5h.1" stroke="#ffb59e" stroke-width="5.5" stroke-linecap="round" />
  </g>
  <path id="papua-fern" d="M0 10Q-4-4-17-6Q-9 2-5 10zM0 10Q-5-6 0-16Q5-6 0 10zM0 10Q4-4 17-6Q9 2 5 10z" fill="#3f8a4a" />
  <path id="papua-wave" d="M-24 0q8-9 16 0q8-9 16 0q8-9 16 0" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".35" />
  <path id="papua-pawn" d="M0-43a15.5 15.5 0 0 1 9.5 27.7C21-8 26 10 26 22C26 33-26 33-26 22C-26 10-21-8-9.5-15.3A15.5 15.5 0 0 1 0-43z" />`;

export const sprites = svg`${spaces}${things}`;
