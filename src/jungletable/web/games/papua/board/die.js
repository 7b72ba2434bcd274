// Draws the die.

import { html, nothing, svg } from "../../../vendor/lit.js";

/** The pips of each face, as places in a grid of three by three. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} value 0 for a die not yet thrown */
export const drawDie = (value) => html`
  <svg class="die" data-die=${value} viewBox="-32 -32 64 66" aria-hidden="true">
    <rect x="-30" y="-27" width="60" height="60" rx="13" fill="#a8946c" />
    <rect x="-30" y="-30" width="60" height="60" rx="13" fill="#fffaf0" stroke="#6b5634" stroke-width="2" />
    <g class="pips">
      ${FACES[value].map(
        (pip) => svg`<circle cx=${((pip % 3) - 1) * 15} cy=${(Math.floor(pip / 3) - 1) * 15}
          r=${value === 1 ? 9 : 5.8} fill=${value === 1 ? "#c8372b" : "#33241a"} />`,
      )}
    </g>
    ${value ? nothing : svg`<text y="12" font-size="36" fill="#8a7660">?</text>`}
  </svg>`;
