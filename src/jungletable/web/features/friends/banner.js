// The banner beside the board with what this player must know or answer, and the clock.

/** @import { OpenRequest } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { reclaimSeat, setStandIn } from "../../client/tables.js";
import { button, iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge, brief } from "../../ui/seats.js";
import { countdown } from "../../ui/text/durations.js";
import { listed, sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** `key` names one that can be dismissed. @typedef {{text: string, buttons?: Markup, key?: string}} Banner */

const HURRY = 10; // seconds

/** The time of whoever is to move, and on a game's clock one's own too. @param {RemotePlayers} remote */
function clocks({ secondsLeft, table: { to_move, seat, time_left, status } }) {
  /** @param {number} of @param {number} seconds @param {string} kind */
  const clock = (of, seconds, kind) =>
    html`<p class="clock ${kind}" role="timer">${badge(of)}${countdown(Math.ceil(seconds))}</p>`;
  const isResting = seat !== null && seat !== to_move && time_left.length && status === "playing";
  return html`
    ${secondsLeft === null || to_move === null ? nothing : clock(to_move, secondsLeft, secondsLeft <= HURRY ? "hurry" : "")}
    ${isResting ? clock(seat, time_left[seat], "stopped") : nothing}`;
}

/** @param {RemotePlayers} remote */
export function overBoard(remote) {
  const { chatPreview } = remote;
  return html`<div class="over-board">
    ${clocks(remote)}
    ${chatPreview ? html`<p class="chat-preview">${badge(chatPreview.seat)}<span>${chatPreview.text}</span></p>` : nothing}
  </div>`;
}

/** Shows the most pressing one. @param {RemotePlayers} remote @param {() => void} rematch */
export function banner(remote, rematch) {
  const shown = [...banners(remote, rematch)].find(({ key }) => !remote.dismissed.has(key));
  function dismiss() {
    remote.dismissed.add(shown?.key);
    redraw();
  }
  const strip =
    shown &&
    html`<div class="strip banner">
      <p>${shown.text}</p>${shown.buttons}
      ${shown.key ? iconButton("close", t("page.close"), dismiss) : nothing}
    </div>`;
  return html`<div class="banners" role="status">${strip}</div>`;
}

/** @param {RemotePlayers} remote @param {() => void} rematch @returns {Generator<Banner>} */
function* banners(remote, rematch) {
  const { request, seats, status, timed_out, version, can_reclaim, resigned } = remote.table;
  const { message, seat, refusal, isBusy: disabled } = remote;
  /** @param {string} label @param {string} name @param {() => void} act */
  const primary = (label, name, act) => button(label, act, { primary: true, name, disabled });
  if (refusal) yield { text: refusal, key: `refusal ${remote.calls}` };
  if (request && seat !== null) yield requested(remote, request);
  if (message) yield { text: message, key: `message ${version}` };
  if (resigned.length && status === "playing") {
    const names = listed(resigned.map((one) => brief(remote.name(one))));
    const text = sentences([t("page.resign.done", { names }), t("page.resign.bot_plays_on")]);
    yield { text, key: `resigned ${resigned.length}` };
  }
  if (seat === null) return;
  if (remote.table.rematch) {
    const buttons = primary(t("page.friends.join"), "follow", rematch);
    yield { text: t("page.friends.rematch_open"), buttons };
  }
  if (status !== "playing") return;
  if (can_reclaim) {
    const buttons = primary(t("page.friends.reclaim"), "reclaim", () => remote.post(reclaimSeat));
    yield { text: t("page.friends.reissued"), buttons, key: "reclaim" };
  }
  if (resigned.includes(seat)) return;
  if (seats[seat].level) {
    const back = () => remote.post((id, token) => setStandIn(id, token, false));
    const buttons = primary(t("page.friends.take_seat_back"), "return", back);
    yield { text: t("page.friends.handed_over"), buttons };
  }
  if (timed_out.includes(seat)) yield { text: t("page.friends.timed_out"), key: "late" };
}

/** @param {RemotePlayers} remote @param {OpenRequest} request @returns {Banner} */
function requested(remote, { what, seat, by, waiting, undoes, final }) {
  const { tokens, isBusy: disabled } = remote;
  /** @param {number[]} seats */
  const names = (seats) => listed(seats.map((one) => brief(remote.name(one))));
  const others = undoes.filter((other) => other !== by);
  const asks = t(`page.request.${what}`, { by: names([by]), name: names([seat]) });
  const effect = sentences([
    others.length ? t("page.friends.also_undoes", { names: names(others) }) : "",
    final ? t("page.friends.old_link_stops") : "",
  ]);
  const pending = t("page.friends.asking", { names: names(waiting) });
  const refuse = () => remote.answer(false);
  if (by in tokens) {
    const buttons = button(t("page.friends.withdraw"), refuse, { name: "withdraw", disabled });
    return { text: sentences([pending, effect]), buttons };
  }
  const isAsked = waiting.some((other) => other in tokens);
  if (!isAsked && !(seat in tokens)) return { text: sentences([asks, pending]) };
  const agree = () => remote.answer(true);
  return {
    text: sentences([asks, effect]),
    buttons: html`${button(t("page.friends.refuse"), refuse, { name: "refuse", disabled })}
      ${isAsked ? button(t("page.friends.agree"), agree, { primary: true, name: "agree", disabled }) : nothing}`,
  };
}
