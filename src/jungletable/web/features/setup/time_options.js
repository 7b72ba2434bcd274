// A table's two time limits: for a move, and for the whole game.

/** @import { TimeControl } from "../../client/types.js" */
import { select } from "../../ui/controls.js";
import { LIMITS, timeLimit } from "../../ui/text/durations.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @typedef {{seconds?: number | null, clock?: TimeControl | null}} Timing */

const CLOCKS = [
  [3, 5],
  [5, 10],
  [10, 15],
  [15, 30],
  [30, 30],
].map(([minutes, increment]) => ({ seconds: 60 * minutes, increment }));

/** @param {TimeControl} clock */
const clockWords = ({ seconds, increment }) =>
  increment ? `${timeLimit(seconds)} + ${timeLimit(increment)}` : timeLimit(seconds);

/** @param {Timing} timing @returns {string[]} */
export const timeWords = ({ seconds, clock }) => [
  ...(clock ? [t("page.friends.clock_is", { time: clockWords(clock) })] : []),
  ...(seconds ? [t("page.friends.limit_is", { time: timeLimit(seconds) })] : []),
];

/** @param {Timing} timing @param {(changes: {seconds?: number, clock?: TimeControl}) => void} change
 * @param {boolean} counts whether the game is rated or in a tournament */
export function timeOptions({ seconds, clock }, change, counts) {
  const whenLate = counts ? t("page.friends.forfeit_rule") : t("page.friends.limit_note");
  const limits = LIMITS.map((limit) => [String(limit), timeLimit(limit)]);
  return html`
    ${row(t("page.friends.limit"), limits, seconds, (limit) => change({ seconds: limit || undefined }))}
    ${clockRow(clock, change)}
    ${seconds || clock ? html`<p class="note">${whenLate}</p>` : nothing}`;
}

/** @param {string} label @param {string[][]} choices @param {unknown} chosen
 * @param {(value: number) => void} choose */
const row = (label, choices, chosen, choose) => html`<div class="toggle"><span>${label}</span>
  ${select(label, [["", t("page.friends.no_limit")], ...choices], String(chosen ?? ""), (value) => choose(Number(value)))}
</div>`;

/** @param {Timing["clock"]} clock @param {(changes: {clock?: TimeControl}) => void} change */
function clockRow(clock, change) {
  const clocks = CLOCKS.map((one) => [String(one.seconds), clockWords(one)]);
  /** @param {number} limit */
  const choose = (limit) => change({ clock: CLOCKS.find((one) => one.seconds === limit) });
  return html`${row(t("page.friends.clock"), clocks, clock?.seconds, choose)}
    ${clock ? html`<p class="note">${t("page.friends.clock_note", { time: timeLimit(clock.increment) })}</p>` : nothing}`;
}

/** For a game against bots. @param {Timing} timing @param {(changes: {clock?: TimeControl}) => void} change */
export const clockOption = ({ clock }, change) => html`<div>${clockRow(clock, change)}
  ${clock ? html`<p class="note">${sentences([t("page.friends.limit_note"), t("page.rivals.clock_note")])}</p>` : nothing}</div>`;
