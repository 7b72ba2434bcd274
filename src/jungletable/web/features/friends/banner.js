// The banner beside the board with what this player must know or answer.

/** @import { OpenRequest, TableUpdate } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { reclaimSeat, setStandIn } from "../../client/tables.js";
import { resignedWords } from "../../table/panels/prompt_panel.js";
import { counts } from "../../table/stakes.js";
import { button, iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge, brief } from "../../ui/seats.js";
import { listed, sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { recoveryOfferParts } from "../player/recovery_offer.js";
import { nextTable } from "../tournaments/next_round.js";

/** `key` names one that can be dismissed. @typedef {{text: string, buttons?: Markup, key?: string}} Banner */

/** @param {RemotePlayers} remote */
export function overBoard(remote) {
  const { chatPreview } = remote;
  return html`<div class="over-board">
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
  const { request, seats, status, timed_out, can_reclaim, must_reclaim, resigned } = remote.table;
  if (remote.table.real) return;
  const { message, seat, refusal, isBusy: disabled } = remote;
  /** @param {string} label @param {string} name @param {() => void} act */
  const primary = (label, name, act) => button(label, act, { primary: true, name, disabled });
  const reclaim = () =>
    primary(t("page.friends.reclaim"), "reclaim", () => remote.post(reclaimSeat));
  const next = nextTable();
  if (next) yield next;
  if (refusal) yield { text: refusal, key: `refusal ${remote.calls}` };
  if (must_reclaim) yield { text: t("page.friends.must_reclaim"), buttons: reclaim() };
  if (request && seat !== null) yield requested(remote, request);
  if (message) yield { text: message, key: `message ${remote.messages}` };
  if (resigned.length && status === "playing") {
    const text = sentences([resignedWords(remote), t("page.resign.bot_plays_on")]);
    yield { text, key: `resigned ${resigned.length}` };
  }
  if (remote.table.rematch) {
    const join = primary(t("page.friends.join"), "follow", rematch);
    const buttons = seat === null ? watchRematchLink(remote.table) : join;
    yield { text: t("page.friends.rematch_open"), buttons };
  }
  if (seat === null) return;
  if (status === "playing" && !resigned.includes(seat)) {
    if (can_reclaim) yield { text: t("page.friends.reissued"), buttons: reclaim(), key: "reclaim" };
    if (seats[seat].level) {
      const back = () => remote.post((id, token) => setStandIn(id, token, false));
      const buttons = primary(t("page.friends.take_seat_back"), "return", back);
      yield { text: t("page.friends.handed_over"), buttons };
    }
    // The row of the clocks says how many such turns are left.
    if (timed_out.includes(seat)) yield { text: t("page.friends.timed_out"), key: "late" };
  }
  const offer = remote.table.rated && recoveryOfferParts(); // its waiting room may be skipped
  if (offer) yield offer;
}

/** For a spectator. @param {TableUpdate} table */
export const watchRematchLink = ({ rematch }) =>
  rematch
    ? html`<a class="button primary" data-action="watch-rematch" href="#/table/${rematch}"
        >${t("page.menu.watch_rematch")}</a>`
    : nothing;

/** @param {RemotePlayers} remote @param {OpenRequest} request @returns {Banner} */
function requested(remote, { what, seat, by, waiting, undoes, final }) {
  const { tokens, isBusy: disabled } = remote;
  /** @param {number[]} seats */
  const names = (seats) => listed(seats.map((one) => brief(remote.name(one))));
  const others = undoes.filter((other) => other !== by);
  const kind = what === "standin" && counts(remote.table) ? "forfeit" : what;
  const asks = t(`page.request.${kind}`, { by: names([by]), name: names([seat]) });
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
