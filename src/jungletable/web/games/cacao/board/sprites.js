// The pictures of Cacao, drawn once and used by id. Goods are 28 units across, tiles 96.

import { svg } from "../../../vendor/lit.js";

const goods = svg`
  <g id="cacao-cacao" transform="rotate(28)" stroke-linejoin="round">
    <path d="M0-13C11-8 11 7 0 14C-11 7-11-8 0-13z" fill="#d9772a" stroke="#54260f" stroke-width="1.8" />
    <path d="M0-11C-5-5-5 6 0 12C4 6 4-5 0-11z" fill="#f5ab45" stroke="#9a4617" stroke-width="1.1" />
  </g>
  <g id="cacao-coin">
    <circle r="12.5" fill="#f7c93f" stroke="#87590b" stroke-width="1.8" />
    <circle r="9.8" fill="#ffe27f" />
  </g>
  <g id="cacao-gold">
    <use href="#cacao-coin" />
    <path d="M1 1H-1.5V-2H4V4.5H-5V-5.5H5" fill="none" stroke="#b5800f" stroke-width="1.8" />
  </g>
  <g id="cacao-sun" stroke="#9c3d0c" stroke-width="1.3" stroke-linejoin="round">
    <path d="M0-14L3.4-8.3L9.9-9.9L8.3-3.4L14 0L8.3 3.4L9.9 9.9L3.4 8.3L0 14L-3.4 8.3L-9.9 9.9L-8.3 3.4L-14 0L-8.3-3.4L-9.9-9.9L-3.4-8.3z" fill="#f58a22" />
    <circle r="6.3" fill="#ffe27f" stroke-width=".8" />
  </g>
  <g id="cacao-water">
    <path d="M0-13C4-6 9.5-1 9.5 4.5A9.5 9 0 0 1-9.5 4.5C-9.5-1-4-6 0-13z" fill="#58bfe8" stroke="#14567c" stroke-width="1.8" stroke-linejoin="round" />
    <path d="M-5 4Q-4.5 8.5-.5 9.3" fill="none" stroke="#e6f8ff" stroke-width="2" stroke-linecap="round" />
  </g>
  <g id="cacao-temples" stroke="#54452f" stroke-width="1.6" stroke-linejoin="round">
    <path d="M-13 11V5H-9V-1H-5V-11H5V-1H9V5H13V11z" fill="#e3d4b0" />
    <path d="M-2 11V-5H2V11z" fill="#a8916a" stroke="none" />
  </g>`;

/** A path in one corner of a tile, mirrored into all four. @param {string} path */
const inCorners = (path) =>
  ["$1 $2", "-$1 $2", "$1 -$2", "-$1 -$2"].map((to) => path.replace(/(\d+) (\d+)/g, to)).join("");

const ground = svg`
  <g id="cacao-ground">
    <rect x="-48" y="-45" width="96" height="96" rx="9" fill="#1d4429" />
    <rect x="-48" y="-48" width="96" height="96" rx="9" fill="#44884a" />
  </g>
  <g id="cacao-fringe">
    <path d=${inCorners("M45 45C37 48 26 48 17 40C28 36 38 38 45 45C48 37 48 26 40 17C36 28 38 38 45 45z")} fill="#2a6a3d" />
    <path d=${inCorners("M44 44C35 43 28 37 26 26C37 28 43 35 44 44z")} fill="#72b05b" />
  </g>
  <g id="cacao-tree">
    <circle r="42" fill="#b3d27a" />
    <ellipse cy="33" rx="20" ry="5" fill="#8fb35c" />
    <path d="M-7 34Q-2 18-4 2L-21-12L-17-16L0-6L17-16L21-12L4 2Q2 18 7 34z" fill="#6d4120" />
    <path d="M-33-9a12 12 0 0 1 4-20a15 15 0 0 1 19-8a15 15 0 0 1 21 0a15 15 0 0 1 18 9a12 12 0 0 1 4 19q-12 7-21-1q-12 6-24 0q-9 8-21 1z" fill="#1f6337" />
    <path d="M-25-20q6-11 16-8q-5 10-16 8zM-4-31q10-6 18 1q-9 6-18-1zM10-19q9-7 18 0q-9 6-18 0zM-10-17q7-7 15-3q-6 8-15 3z" fill="#58a352" />
  </g>
  <g id="cacao-stall" stroke-linejoin="round">
    <circle r="42" fill="#ecd29a" />
    <path d="M-27-14V28M27-14V28" stroke="#6d4120" stroke-width="4" />
    <use href="#cacao-cacao" transform="translate(-15 6) scale(.7)" />
    <use href="#cacao-cacao" transform="translate(-2 6) scale(.7)" />
    <use href="#cacao-gold" transform="translate(14 6) scale(.6)" />
    <path d="M-31 12H31V29H-31z" fill="#a96a34" stroke="#54260f" stroke-width="1.8" />
    <path d="M-31 20.5H31" stroke="#7d4920" stroke-width="1.3" />
    <path d="M-24-33H24L35-13a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0a7 7 0 0 1-14 0z" fill="#fff3d6" stroke="#6b2416" stroke-width="1.8" />
    <path d="M-24-33H-14.4L-21-13a7 7 0 0 1-14 0zM-4.8-33H4.8L7-13a7 7 0 0 1-14 0zM14.4-33H24L35-13a7 7 0 0 1-14 0z" fill="#cd4a2e" />
  </g>
  <g id="cacao-rock" stroke-linejoin="round">
    <circle r="42" fill="#b9a888" />
    <path d="M-39 24L-30-8L-17-17L-7-37L9-31L17-18L29-12L39 24z" fill="#75695f" stroke="#3b322c" stroke-width="1.8" />
    <path d="M-7-36L-17-17L-30-8L-36 14L-22-4L-8-13zM9-30L6-17L17-17z" fill="#988c7e" />
    <path d="M-14 24V-4H14V24z" fill="#231a15" />
    <path d="M-15 24V-4M15 24V-4M-20-6H20" stroke="#c08343" stroke-width="5" />
    <path d="M20-7l5 1l-2 5zM-4-24l5-1l-1 5zM-29 8l5-2v6z" fill="#ffd54d" />
  </g>
  <g id="cacao-nugget" stroke-linejoin="round">
    <path d="M-12 4L-8-7L3-10L12-3L10 8L-3 10z" fill="#f7c93f" stroke="#6f470a" stroke-width="1.8" />
    <path d="M-7-5L3-8L5-1L-4 2z" fill="#fff0a8" />
  </g>`;

/** @param {string} name @param {unknown} picture */
export const tile = (name, picture) => svg`
  <g id="cacao-tile-${name}">
    <use href="#cacao-ground" /><use href="#cacao-fringe" />${picture}
  </g>`;

/** The number printed on a tile: on a coin where it means gold. @param {number} value */
export const printed = (value, isGold = false) => svg`
  <g transform="translate(28 28)">
    ${
      isGold
        ? svg`<use href="#cacao-coin" transform="scale(1.4)" />`
        : svg`<circle r="15" fill="#fff6e4" stroke="#54260f" stroke-width="2" />`
    }
    <text y=${isGold ? 9.5 : 8} font-size=${isGold ? 27 : 23} fill="#3d2008">${value}</text>
  </g>`;

/** @param {string} id @param {number} x @param {number} y @param {number} scale */
export const put = (id, x, y, scale) =>
  svg`<use href="#cacao-${id}" transform="translate(${x} ${y}) scale(${scale})" />`;

const pool = svg`
  <path d="M-41-4C-42-28-22-41 2-41C26-42 42-24 41 0C42 26 22 42-2 41C-26 41-41 22-41-4z" fill="#d8cda6" />
  <path d="M-35-3C-36-24-18-35 2-35C22-36 36-20 35 0C36 22 18 36-2 35C-22 35-35 19-35-3z" fill="#2a9bc4" />
  <ellipse cy="12" rx="26" ry="13" fill="#1c7fab" />
  <g fill="none" stroke="#bdeaf7" stroke-width="2">
    <ellipse cy="13" rx="12" ry="5" /><path d="M-17 6C-34 14-14 27 8 23M17 6q7 3 7 7" stroke-linecap="round" />
  </g>
  <path d="M0-31C5-22 13-15 13-7A13 12.5 0 0 1-13-7C-13-15-5-22 0-31z" fill="#e3f7fd" stroke="#14567c" stroke-width="2" stroke-linejoin="round" />
  <path d="M-27-14a6 5 0 1 0 4-6l-1 4z" fill="#86c566" />`;

const altar = svg`
  <circle r="42" fill="#fbd98a" /><circle cy="-9" r="31" fill="#ffedb8" />
  <path d="M-24 35V27H-16V18H16V27H24V35z" fill="#b5713c" stroke="#54260f" stroke-width="1.8" stroke-linejoin="round" />
  ${put("sun", 0, -10, 2.05)}
  <path d="M-7-13h4M3-13h4M-4-5q4 4 8 0" fill="none" stroke="#9c3d0c" stroke-width="2" stroke-linecap="round" />`;

const pyramid = svg`
  <circle r="42" fill="#235a45" />
  <g stroke="#453824" stroke-width="1.8" stroke-linejoin="round">
    <path d="M-39 27L-37 14H-31L-29 2H-23L-21-10H-15L-13-20H13L15-10H21L23 2H29L31 14H37L39 27z" fill="#dccda6" />
    <path d="M-31 14H31M-23 2H23M-15-10H15" fill="none" stroke="#94805a" />
    <path d="M-10-20V-33H-13V-39H13V-33H10V-20z" fill="#c8633a" />
    <path d="M-5-20H5L10 27H-10z" fill="#f7efd6" />
  </g>
  <path d="M-3.5-21V-30H3.5V-21z" fill="#33241a" />
  <path d="M-5-12H5M-6-4H6M-7 4H7M-8 12H8" stroke="#94805a" stroke-width="1.5" />
  <rect x="-25" y="21" width="50" height="24" rx="12" fill="#ffe27f" stroke="#87590b" stroke-width="2" />
  <text y="40" font-size="20" fill="#3d2008">6·3</text>`;

const tree = put("tree", 0, 0, 1);
const rock = put("rock", 0, 0, 1);

export const sprites = svg`
  ${goods}${ground}
  ${tile("plantation1", [tree, put("cacao", -15, 8, 1.45), printed(1)])}
  ${tile("plantation2", [tree, put("cacao", -20, 8, 1.45), put("cacao", 12, 0, 1.45), printed(2)])}
  ${[2, 3, 4].map((price) => tile(`market${price}`, [put("stall", 0, 0, 1), printed(price, true)]))}
  ${tile("mine1", [rock, put("nugget", -5, 23, 1.15), printed(1, true)])}
  ${tile("mine2", [rock, put("nugget", -20, 26, 1.1), put("nugget", -1, 19, 1.1), printed(2, true)])}
  ${tile("water", [pool, printed(1)])}
  ${tile("sun", [altar, printed(1)])}
  ${tile("temple", pyramid)}
  <g id="cacao-tile-back"><use href="#cacao-ground" /><use href="#cacao-fringe" /></g>`;
