// The score pad's rows, and those that the modules add.

/** @import { PadResult, PadSeat } from "./types.js" */
import { select } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { colourName } from "../../ui/seats.js";
import { number, t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { mask, pieceIcon } from "./board/module_art.js";
import { goodIcon } from "./board/tiles.js";
import { facts } from "./facts.js";
import { hutIcon, hutName } from "./modules/pieces.js";

/** @typedef {(seat: number, label: string) => unknown} Cell */

/** @param {number} players @param {unknown} sign @param {string} label @param {Cell} cell */
export const padRow = (players, sign, label, cell, wraps = false) => html`
  <tr class=${wraps ? "wraps" : nothing}>
    <th scope="row"><span>${sign}${label}</span></th>
    ${upTo(players).map((seat) => html`<td>${cell(seat, `${label}: ${colourName(seat)}`)}</td>`)}
  </tr>`;

/** An entry that a change of the box has put out of range shows as a question mark.
 * @param {string} label @param {number[]} values @param {number} index @param {(index: number) => void} set */
export function picker(label, values, index, set) {
  const choices = values.map((value, place) => [String(place), number(value)]);
  if (index >= values.length) choices.push([String(index), "?"]);
  return select(label, choices, String(index), (place) => set(Number(place)));
}

/** @param {PadSeat[]} seats @param {PadResult} result @param {() => void} changed */
export function gemRows(seats, { scores, most_gems }, changed) {
  if (!most_gems) return nothing;
  const inBox = facts.masks[scores.length];
  // A mask that was entered for more players keeps its row, so that it can be taken away.
  const worths = new Set([
    ...inBox,
    ...seats.slice(0, scores.length).flatMap((seat) => seat.masks),
  ]);
  /** @param {number} worth */
  function maskRow(worth) {
    const count = (/** @type {number[]} */ masks) => masks.filter((one) => one === worth).length;
    /** @type {Cell} */
    const cell = (seat, label) =>
      picker(label, upTo(count(inBox) + 1), count(seats[seat].masks), (owned) => {
        const others = seats[seat].masks.filter((one) => one !== worth);
        seats[seat].masks = [...others, ...upTo(owned).map(() => worth)];
        changed();
      });
    return padRow(
      scores.length,
      pieceIcon(mask(worth)),
      t("page.cacao.masks_worth", { worth }),
      cell,
      true,
    );
  }
  /** @type {Cell} */
  const loose = (seat, label) =>
    picker(label, upTo(most_gems + 1), seats[seat].gems, (gems) => {
      seats[seat].gems = gems;
      changed();
    });
  return [
    ...[...worths].map(maskRow),
    padRow(scores.length, goodIcon("gems"), t("page.stock.gems"), loose, true),
  ];
}

/** In the order in which they were asked for. @param {PadSeat[]} seats @param {Set<string>} asked */
function listedHuts(seats, asked) {
  for (const hut of seats.flatMap(({ huts }) => huts)) asked.add(hut);
  return [...asked];
}

/** Brings up the row of one more hut. @param {PadSeat[]} seats @param {Set<string>} asked */
export function hutChoice(seats, asked) {
  const [label, listed] = [t("page.cacao.add_hut"), listedHuts(seats, asked)];
  const others = Object.keys(facts.huts).filter((hut) => !listed.includes(hut));
  return select(label, [["", label], ...others.map((hut) => [hut, hutName(hut)])], "", (hut) => {
    asked.add(hut);
    redraw();
  });
}

/** @param {PadSeat[]} seats @param {PadResult} result @param {Set<string>} asked
 * @param {() => void} changed */
export function hutRows(seats, { scores, hut_counts }, asked, changed) {
  if (!hut_counts) return nothing;
  return listedHuts(seats, asked).map((hut) => {
    const owns = (/** @type {number} */ seat) => seats[seat].huts.includes(hut);
    /** @param {number} seat */
    function flip(seat) {
      const { huts } = seats[seat];
      seats[seat].huts = owns(seat) ? huts.filter((one) => one !== hut) : [...huts, hut];
      changed();
    }
    /** @type {Cell} */
    const tick = (seat, label) => html`<label class="tick">
      <input type="checkbox" aria-label=${label} .checked=${live(owns(seat))} @change=${() => flip(seat)}>
      ${owns(seat) ? icon("check") : nothing}
    </label>`;
    /** @type {Cell} */
    const count = (seat, label) =>
      owns(seat)
        ? picker(label, upTo(hut_counts[hut] + 1), seats[seat].counts[hut] ?? 0, (counted) => {
            seats[seat].counts[hut] = counted;
            changed();
          })
        : nothing;
    const isAsked = hut in hut_counts && upTo(scores.length).some(owns);
    return html`${padRow(scores.length, hutIcon(hut), hutName(hut), tick, true)}
      ${isAsked ? padRow(scores.length, nothing, t(`page.cacao.pad_count.${hut}`), count, true) : nothing}`;
  });
}
