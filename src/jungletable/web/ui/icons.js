// The page's icons, as SVG paths.

import { html } from "../vendor/lit.js";

const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4.5v-6h3v6H18V10",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
  help: "M12 21a9 9 0 1 0 0-18a9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  first: "M17 6l-6 6 6 6M7 6v12",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  eye: "M2 12c5-8 15-8 20 0c-5 8-15 8-20 0M12 15a3 3 0 1 0 0-6a3 3 0 0 0 0 6",
  person: "M12 12a4 4 0 1 0 0-8a4 4 0 0 0 0 8M4.5 20.5c1-7.5 14-7.5 15 0",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2.5 20a6.5 6.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.3a6.5 6.5 0 0 1 3.5 5.7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  graph: "M4 4v16h16M7 15l4-5 3 3 6-7",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  back: "M20 12H5M11 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  table: "M2 13h20M5 13v7M19 13v7M8 9a2 2 0 1 0 0-4a2 2 0 0 0 0 4M8 9v4M14 13V8h5v5",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  target:
    "M12 21a9 9 0 1 0 0-18a9 9 0 0 0 0 18M12 16.5a4.5 4.5 0 1 0 0-9a4.5 4.5 0 0 0 0 9M12 12h.1",
  puzzle: "M4 8h4a2.7 2.7 0 1 1 4 0h4v4a2.7 2.7 0 1 1 0 4v4H4v-4a2.2 2.2 0 1 0 0-4z",
  retry: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13M12 8v5M12 16v.1",
  compass: "M12 21a9 9 0 1 0 0-18a9 9 0 0 0 0 18M15.5 8.5l-2 5-5 2 2-5z",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13a6.5 6.5 0 0 0 0 13M15.5 15.5L21 21",
  sheet: "M6 3h8l4 4v14H6zM9 11h6M9 14h6M9 17h3",
  pad: "M5 3h14v18H5zM8.5 7.5h7M8.5 13h.1M12 13h.1M15.5 13h.1M8.5 17h.1M12 17h.1M15.5 17h.1",
  devices: "M11 17H3V5h15v3M6 20h5M15 11h6v10h-6z",
  trophy:
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 4.5-4 5M12 14v6M8 20h8",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M12 15h.1",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c1-3 1-6 2-9z",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
