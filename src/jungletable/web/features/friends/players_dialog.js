// The dialog of the people at a table: the chat, who is here, and what to do about a seat.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { KEY } from "../../client/players.js";
import { setStandIn } from "../../client/tables.js";
import { isRival } from "../../storage/level.js";
import { savedTable } from "../../storage/saved_tables.js";
import { counts } from "../../table/stakes.js";
import { button, errorLine, iconButton, segments, toggle } from "../../ui/controls.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { badge, brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { invitationRow, linkRow, reachNote, seatLink } from "../sharing/table_links.js";
import { absentSeat } from "./absent_seat.js";
import { chatField, chatLines, muteToggle } from "./chat.js";

/** A word after a seat's name. @param {RemotePlayers} remote @param {number} seat */
export function seatTag(remote, seat) {
  const { kind, level } = remote.table.seats[seat];
  const { resigned, resign_reasons, absent } = remote.table;
  const reason = resign_reasons[resigned.indexOf(seat)];
  if (absent.includes(seat)) return t("page.resign.absent");
  if (reason) return reason === "own" ? t("page.resign.tag") : t("page.resign.forfeited");
  if (kind === "bot" && isRival(level)) return "";
  if (level) return kind === "bot" ? t(`bot.level.${level}`) : t("page.friends.bot_plays");
  if (remote.isAway(seat)) return t("page.friends.away");
  const own = Object.keys(remote.tokens);
  return !remote.table.real && own.length === 1 && seat in remote.tokens ? t("page.seat.you") : "";
}

/** @param {Catalogue} catalogue @param {RemotePlayers} remote */
export function playersButton(catalogue, remote) {
  const label = remote.isUnread ? t("page.friends.unread") : t("page.friends.title");
  return html`<span class=${remote.isUnread ? "unread" : ""}>
    ${iconButton("people", label, () => openPlayers(catalogue, remote, "chat"))}
  </span>`;
}

/** @param {Catalogue} catalogue @param {RemotePlayers} remote @param {"chat" | "players"} first */
export function openPlayers(catalogue, remote, first) {
  const hasChat = catalogue.chat && remote.isOnline;
  let tab = hasChat ? first : "players";
  /** @param {typeof first} chosen */
  function show(chosen) {
    tab = chosen;
    remote.refusal = "";
    redraw();
  }
  remote.refusal = "";
  openDialog(() => {
    /** @type {[typeof first, string][]} */
    const tabs = [
      ["chat", t("page.friends.chat")],
      ["players", t("page.friends.players")],
    ];
    const title = t("page.friends.title");
    const error = remote.refusal && html`<p class="error" role="alert">${remote.refusal}</p>`;
    const field = tab === "chat" ? chatField(catalogue, remote) : nothing;
    if (tab === "chat") remote.markRead();
    return {
      title,
      body: html`
        ${hasChat ? html`<div class="tabs">${segments(title, tabs, tab, show)}</div>` : nothing}
        ${tab === "chat" ? chatLines(remote) : players(catalogue, remote, hasChat)}`,
      actions: error || field !== nothing ? html`${error}${field}` : undefined,
    };
  });
  redraw();
}

/** @param {Catalogue} catalogue @param {RemotePlayers} remote @param {boolean} hasChat */
function players(catalogue, remote, hasChat) {
  const { seats, watchers, redealt, played } = remote.table;
  const rows = seats.map(
    (_, seat) => html`<li data-seat=${seat}>
      ${badge(seat)}<bdi>${remote.name(seat)}</bdi><small>${seatTag(remote, seat)}</small>
      ${redealt.includes(seat) && played.includes(seat) ? html`<p class="note">${t("page.friends.hand_redealt", { name: brief(remote.name(seat)) })}</p>` : nothing}
      ${remote.isAway(seat) ? absentSeat(catalogue, remote, seat) : nothing}
    </li>`,
  );
  return html`
    <ol class="people">${rows}</ol>
    ${watchers ? html`<p class="note">${t("page.friends.watchers", { watchers })}</p>` : nothing}
    <h3>${t("page.friends.watch_link")}</h3>
    ${invitationRow(catalogue, remote.table)}
    ${ownSeat(catalogue, remote)} ${hasChat ? muteToggle(remote) : nothing}
    ${reachNote(catalogue)}`;
}

/** @param {Catalogue} catalogue @param {RemotePlayers} remote */
function ownSeat(catalogue, remote) {
  const { id, seats, status, reissued, lent, can_reclaim, must_reclaim, resigned } = remote.table;
  const token = savedTable(id)?.tokens[remote.seat ?? -1];
  if (remote.seat === null || !token || must_reclaim) return nothing;
  /** @param {boolean} wanted */
  async function handOver(wanted) {
    if ((await remote.post((id, token) => setStandIn(id, token, wanted))) && wanted) closeDialog();
  }
  const isHanded = Boolean(seats[remote.seat].level);
  const isSecond = reissued.includes(remote.seat) && !can_reclaim;
  const mayHandOver =
    status === "playing" && !counts(remote.table) && !resigned.includes(remote.seat);
  const standIn = mayHandOver ? toggle(t("page.friends.hand_over"), isHanded, handOver) : nothing;
  if (token === KEY) {
    return html`
      <h3>${t("page.friends.own_link")}</h3>
      <p class="note">${t("page.player.own_seat")}</p>
      <a class="button" href="#/player">${t("page.player.add_device")}</a>
      ${standIn}`;
  }
  const isLent = lent.includes(remote.seat) && !can_reclaim;
  if (isLent && remote.table.tournament) {
    return html`<h3>${t("page.friends.own_link")}</h3>
      <p class="note">${t("page.friends.ask_organiser")}</p>`;
  }
  return html`
    <h3>${t("page.friends.own_link")}</h3>
    <p class="note">${isLent ? t("page.friends.lent_link_note") : t("page.friends.own_link_note")}</p>
    ${linkRow(t("page.friends.own_link"), seatLink(catalogue, id, token))}
    ${isSecond ? html`<p class="note warning">${t("page.friends.old_link_works")}</p>` : nothing}
    ${isLent ? nothing : button(t("page.friends.replace_link"), () => confirmNewLink(remote), { name: "replace-link" })}
    ${standIn}`;
}

/** @param {RemotePlayers} remote */
function confirmNewLink(remote) {
  const replace = () => remote.replaceToken();
  openDialog(() => ({
    title: t("page.friends.replace_link"),
    body: html`<p>${t("page.friends.replace_link_note")}</p>`,
    actions: html`
      ${errorLine(remote.refusal)}
      ${button(t("page.cancel"), closeDialog)}
      ${button(t("page.friends.replace"), replace, { primary: true, name: "replace", disabled: remote.isBusy })}`,
  }));
}
