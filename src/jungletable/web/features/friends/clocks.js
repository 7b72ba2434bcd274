// The clocks. They have a row of their own, since a phone's board has no corner to spare.

/** @import { RemotePlayers } from "./remote_players.js" */
import { badge } from "../../ui/seats.js";
import { countdown } from "../../ui/text/durations.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

const HURRY = 10; // seconds

/** @param {number} seat @param {number} seconds @param {string} kind */
const clock = (seat, seconds, kind) =>
  html`<p class="clock ${kind}" role="timer">${badge(seat)}${countdown(Math.ceil(seconds))}</p>`;

/** How many more turns a bot would finish. @param {number} left */
const lateTurnsWords = (left) =>
  left ? t("page.friends.late_turns", { left }) : t("page.friends.no_late_turns");

/** The time of whoever is to move, and on a game's clock one's own too. @param {RemotePlayers} remote */
export function clocks({ secondsLeft, table }) {
  const { to_move, seat, time_left, status, seconds, late_turns_left, resigned } = table;
  if (status !== "playing" || !(seconds || time_left.length)) return nothing;
  const own = seat === null || resigned.includes(seat) ? undefined : seat;
  const isRunning = secondsLeft !== null && to_move !== null;
  const isResting = own !== undefined && time_left.length && !(isRunning && own === to_move);
  const left = late_turns_left[own ?? -1];
  return html`<div class="clocks">
    ${isRunning ? clock(to_move, secondsLeft, secondsLeft <= HURRY ? "hurry" : "") : nothing}
    ${isResting ? clock(own, time_left[own], "stopped") : nothing}
    ${left === undefined ? nothing : html`<small class=${left ? "" : "hurry"}>${lateTurnsWords(left)}</small>`}
  </div>`;
}
