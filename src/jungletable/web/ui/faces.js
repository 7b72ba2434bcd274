// The rivals' faces. Each is drawn round (0, 0), within a circle of radius 50.

/** @import { Markup } from "./types.js" */
import { html, nothing, svg } from "../vendor/lit.js";

const INK = "#2a1d12";

/** @param {string} fill @param {string} d */
const shape = (fill, d) => svg`<path fill=${fill} d=${d} />`;

/** @param {string} fill @param {number} x @param {number} y @param {number} rx */
const oval = (fill, x, y, rx, ry = rx) =>
  svg`<ellipse fill=${fill} cx=${x} cy=${y} rx=${rx} ry=${ry} />`;

/** @param {string} d */
const line = (d, stroke = INK, width = 2.5) =>
  svg`<path d=${d} fill="none" stroke=${stroke} stroke-width=${width} stroke-linecap="round" />`;

/** Also its mirror image. @param {...Markup} parts */
const both = (...parts) => svg`${parts}<g transform="scale(-1 1)">${parts}</g>`;

/** @param {number} x @param {number} y @param {string} [ring] */
const eye = (x, y, ring, size = 4) => [
  ring ? oval(ring, x, y, size + 3) : nothing,
  oval(INK, x, y, size),
  oval("#fff", x + size / 3, y - size / 3, size / 3),
];

/** @param {number} y */
const smile = (y, half = 9) => line(`M${-half} ${y}q${half} 7 ${2 * half} 0`);

/** @param {string} fur @param {Markup} ears @param {Markup} marks @param {string} iris */
const cat = (fur, ears, marks, iris) => [
  both(ears),
  oval(fur, 0, 4, 35, 32),
  both(marks, oval("#fff4dc", 8, 19, 12, 10), eye(14, -2, iris, 3.5)),
  shape("#b5544a", "M-6 9h12l-6 8z"),
  both(line("M0 17q3 8 11 4")),
];

/** A bird, from the side. @param {string} feathers */
const bird = (feathers) =>
  shape(feathers, "M-34 38C-42 0-34-28-10-28S14-8 12 10S10 40 12 49Q-14 54-34 38z");

/** Each has the colour behind it, and then its parts. @type {Record<string, () => [string, ...Markup[]]>} */
const FACES = {
  sloth: () => [
    "#cfe3b0",
    oval("#9b7b55", 0, 2, 37, 35),
    oval("#f0e0bd", 0, 6, 29, 24),
    both(shape("#5c4126", "M7-6Q22-10 30 12Q14 12 7 2z"), line("M11 0q4 4 8 1", "#fff6e4")),
    oval(INK, 0, 10, 6, 4),
    smile(18),
  ],
  capybara: () => [
    "#f7dfae",
    both(oval("#6d4524", 23, -28, 7)),
    shape("#b07a45", "M-29-14Q-29-30 0-30T29-14L26 26Q24 38 0 38T-26 26z"),
    oval("#7b5230", 0, 18, 19, 17),
    both(line("M13-8h9"), oval(INK, 7, 11, 2.5, 3.5)),
    line("M0 18v8m-7 2q7 3 14 0"),
  ],
  armadillo: () => [
    "#f3cfae",
    both(shape("#c99b8a", "M10-20Q16-50 30-38Q34-24 22-12z")),
    shape("#d8b9a0", "M-28-8Q0-40 28-8L8 38H-8z"),
    shape("#8b7766", "M-24-14Q0-36 24-14L0 16z"),
    line("M-16-14h32M-10-5h20M-5 4h10", "#d8c8b4", 2),
    both(eye(15, 5, undefined, 3)),
    oval("#a85f5a", 0, 37, 8, 5),
  ],
  tapir: () => [
    "#cfe6dc",
    both(oval("#fff", 25, -26, 10), oval("#55505c", 24, -24, 8)),
    oval("#6b6573", 0, 0, 30, 31),
    oval("#d9d2c6", 0, 22, 20, 11),
    shape("#55505c", "M-10-4Q0-10 10-4L9 32Q0 44-9 32z"),
    both(eye(18, -6, "#fff", 3), oval(INK, 4, 33, 2)),
  ],
  frog: () => [
    "#bfe3f0",
    both(oval("#58b23c", 20, -18, 17)),
    oval("#58b23c", 0, 10, 39, 27),
    shape("#f3f0c2", "M-33 16Q0 32 33 16Q26 37 0 37T-33 16z"),
    both(oval("#e2452f", 20, -19, 12), oval(INK, 20, -19, 3, 9), oval(INK, 5, 4, 1.5)),
    line("M-33 15Q0 32 33 15"),
  ],
  toucan: () => [
    "#d3ecc0",
    bird("#26242b"),
    shape("#ffe14d", "M-22-10Q-10-24 4-14L8 26Q-18 30-22-10z"),
    shape("#f28a24", "M0-22Q42-28 47 8Q26-2 2 6z"),
    shape("#d5382c", "M35-13Q45-6 47 8L34 4z"),
    line("M2-5Q24-10 44 4"),
    eye(-11, -9, "#8fd3e8", 3.5),
  ],
  iguana: () => [
    "#f6e3a8",
    shape("#e08a2e", "M-14-24l2-16 7 10 5-17 5 17 7-10 2 16z"),
    oval("#b9d36a", 0, 30, 13, 16),
    shape("#5f9e52", "M-35 4Q-30-28 0-28T35 4Q28 28 0 28T-35 4z"),
    both(eye(21, -7, "#f0c24a", 3.5), oval(INK, 5, 6, 1.6), oval("#dfeab0", 27, 13, 5)),
    line("M-21 14Q0 24 21 14"),
  ],
  monkey: () => [
    "#f8d2b8",
    both(oval("#4a3325", 34, 2, 10), oval("#e9b98f", 35, 2, 5)),
    oval("#4a3325", 0, 0, 32, 34),
    shape("#4a3325", "M-8-30l6-14 3 9 7-8 0 14z"),
    both(oval("#f1cba2", 11, -4, 13)),
    oval("#f1cba2", 0, 17, 19, 14),
    both(eye(11, -4), oval(INK, 3, 10, 1.6)),
    smile(18, 10),
  ],
  macaw: () => [
    "#fbeab0",
    bird("#d9362b"),
    shape("#2f7fd0", "M-36 30Q-14 22-4 50Q-24 50-36 30z"),
    oval("#fff6ea", -3, -8, 14, 15),
    shape("#3a302c", "M6 2H26Q22 20 8 16z"),
    shape("#f1e3c4", "M6-22Q42-24 34 18Q26 0 6 2z"),
    eye(-5, -11, "#f5d547", 3),
  ],
  otter: () => [
    "#b9e0ea",
    both(oval("#6f4a2d", 30, -16, 7)),
    oval("#84583a", 0, 2, 35, 30),
    oval("#efdcc0", 0, 19, 25, 14),
    both(eye(15, -5), line("M16 15l24-4M16 20l23 4", "#fff6e4", 1.5), line("M0 14q3 9 10 5")),
    oval(INK, 0, 9, 8, 5.5),
  ],
  caiman: () => [
    "#d9e8b4",
    both(oval("#4d7243", 16, -22, 13)),
    shape("#4d7243", "M-32-8Q0-30 32-8L22 32Q0 46-22 32z"),
    both(
      oval("#ecd05a", 16, -23, 8),
      oval(INK, 16, -23, 2, 7),
      oval(INK, 7, 26, 2.5),
      shape("#fff", "M29 4l-1 12-6-9zM26 17l-2 11-6-8z"),
    ),
    line("M-8-4h16M-7 4h14M-6 12h12", "#33522d"),
  ],
  ocelot: () => [
    "#d5e6c8",
    cat(
      "#e6c283",
      [shape("#3a2a1c", "M12-22L32-42Q40-22 32-8z"), shape("#f6e6c8", "M21-21L31-32L31-15z")],
      line("M6-26q3 9 1 15M22 4q7 2 11 8M20 10l9 9", INK, 3),
      "#b9c46a",
    ),
  ],
  eagle: () => [
    "#c9d8ee",
    both(shape("#4b5058", "M2-22L12-47L17-32L30-40L26-14z")),
    oval("#c4c8cc", 0, 2, 33, 32),
    shape("#4b5058", "M-34 37Q0 22 34 37Q0 62-34 37z"),
    both(eye(14, -2, "#f3f0e4", 3.5), line("M5-5L25-12", INK, 4)),
    shape("#33343a", "M-9 4Q0-4 9 4Q8 20 0 30Q-8 20-9 4z"),
  ],
  puma: () => [
    "#b9d4d0",
    cat(
      "#b98556",
      [oval("#5a3d26", 25, -26, 10, 12), oval("#ecd3b4", 25, -24, 5, 7)],
      line("M19 12q5 7 1 14M7-10L19-11", "#4a301c", 3),
      "#e6c65a",
    ),
  ],
  jaguar: () => [
    "#2f6b48",
    cat(
      "#eda93b",
      [oval("#3a2a1c", 26, -24, 11), oval("#f6d9a0", 26, -23, 5)],
      [
        oval(INK, 5, -19, 2.5),
        oval(INK, 15, -20, 3),
        oval(INK, 26, -9, 2.5),
        oval(INK, 28, 5, 3),
        oval(INK, 25, 16, 2.5),
        line("M7-6L22-9", INK, 3),
      ],
      "#f7e9a0",
    ),
  ],
  cuscus: () => [
    "#d8ecc6",
    both(oval("#d98c4a", 27, -20, 6)),
    oval("#f6ecd8", 0, 3, 35, 33),
    oval("#e0975a", 0, 0, 27, 24),
    both(eye(14, -3, "#f7c93f", 5.5), oval("#c97a3c", 24, 24, 4)),
    oval("#e58a8a", 0, 14, 6, 4.5),
    smile(21, 5),
  ],
  cassowary: () => [
    "#f6dcb0",
    shape("#8a6238", "M-20-18Q-24-48-4-46Q10-36 8-16z"),
    bird("#2f8fd6"),
    shape("#d5382c", "M0 14Q18 22 12 44Q0 46 0 14z"),
    shape("#26242b", "M-36 32Q-14 24 4 50Q-22 52-36 32z"),
    shape("#3a302c", "M6-14Q30-10 42 4L8 6z"),
    eye(-6, -9, "#e9a23b", 3.5),
    line("M-15-19L3-13", INK, 3),
  ],
  kangaroo: () => [
    "#cfe8d8",
    both(oval("#8f4526", 25, -27, 10, 13), oval("#eeb98a", 25, -26, 5, 8)),
    oval("#b05a30", 0, 2, 31, 32),
    shape("#f3d49a", "M-19 12Q-8-2 0-16Q8-2 19 12Q18 34 0 34T-19 12z"),
    both(eye(15, -5)),
    oval("#6a3a30", 0, 15, 7, 5),
    smile(23, 6),
  ],
  hornbill: () => [
    "#c8e2f0",
    bird("#d98a3a"),
    shape("#f4ead0", "M2-20Q36-20 48 14Q26 2 4 8z"),
    shape("#e3cf9c", "M-4-24Q12-38 30-16L4-14z"),
    line("M6-28l2 10M13-28l1 11M20-24v9", "#8a5a2c", 2),
    line("M4-2Q26-4 46 12"),
    eye(-10, -9, "#bfe3f5", 3.5),
  ],
  paradise: () => [
    "#5a3a78",
    line("M-26 20Q-52-10-28-36M-24 16Q-40-20-10-42M-22 12Q-24-24 10-42", "#f58a4a", 6),
    bird("#f7d23a"),
    shape("#1f8a5a", "M-18 0Q0-8 12-4L11 26Q-10 26-18 0z"),
    shape("#7a3520", "M-37 24Q-10 18 11 30L12 49Q-20 54-37 24z"),
    shape("#b9cfe0", "M8-14Q28-12 38-2L10 0z"),
    eye(-4, -11, "#fff6c0", 3),
  ],
};

/** Nothing for a bot that is no rival. @param {string | null | undefined} level */
export function face(level) {
  if (!level || !Object.hasOwn(FACES, level)) return nothing;
  const [ground, ...parts] = FACES[level]();
  return html`<svg class="face" viewBox="-50 -50 100 100" aria-hidden="true">${oval(ground, 0, 0, 50)}${parts}</svg>`;
}
