// The dialog of the people at a table: the chat, who is here, and what to do about a seat.

import { savedTable } from "../../storage/saved_tables.js";
import { button, iconButton, segments, toggle } from "../../ui/controls.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
/** @import { Catalogue } from "../../table/types.js" */
/** @import { Company } from "./remote_players.js" */
import { html, nothing } from "../../vendor/lit.js";
import { linkRow, reachNote, seatLink, tableLink } from "../sharing/table_links.js";
import { absentSeat } from "./absent_seat.js";
import { chatField, chatLines, muteToggle } from "./chat.js";

/** A word after a seat's name. @param {Company} company @param {number} seat */
export function seatTag(company, seat) {
  const { kind, level } = company.table.seats[seat];
  if (level) return kind === "bot" ? t(`bot.level.${level}`) : t("page.friends.bot_plays");
  if (company.isAway(seat)) return t("page.friends.away");
  const own = Object.keys(company.tokens);
  return own.length === 1 && seat in company.tokens ? t("page.seat.you") : "";
}

/** @param {Catalogue} catalogue @param {Company} company */
export function peopleButton(catalogue, company) {
  const label = company.isUnread ? t("page.friends.unread") : t("page.friends.title");
  return html`<span class=${company.isUnread ? "unread" : ""}>
    ${iconButton("people", label, () => openPeople(catalogue, company, "chat"))}
  </span>`;
}

/** @param {Catalogue} catalogue @param {Company} company @param {"chat" | "players"} first */
export function openPeople(catalogue, company, first) {
  const hasChat = catalogue.chat && company.isOnline;
  let tab = hasChat ? first : "players";
  /** @param {typeof first} chosen */
  function show(chosen) {
    tab = chosen;
    company.refusal = "";
    redraw();
  }
  company.refusal = "";
  openDialog(() => {
    /** @type {[typeof first, string][]} */
    const tabs = [
      ["chat", t("page.friends.chat")],
      ["players", t("page.friends.players")],
    ];
    const title = t("page.friends.title");
    const error = company.refusal && html`<p class="error" role="alert">${company.refusal}</p>`;
    const field = tab === "chat" ? chatField(catalogue, company) : nothing;
    if (tab === "chat") company.markRead();
    return {
      title,
      body: html`
        ${hasChat ? html`<div class="tabs">${segments(title, tabs, tab, show)}</div>` : nothing}
        ${tab === "chat" ? chatLines(company) : players(catalogue, company, hasChat)}`,
      actions: error || field !== nothing ? html`${error}${field}` : undefined,
    };
  });
  redraw();
}

/** @param {Catalogue} catalogue @param {Company} company @param {boolean} hasChat */
function players(catalogue, company, hasChat) {
  const { id, seats, watchers } = company.table;
  const rows = seats.map(
    (_, seat) => html`<li data-seat=${seat}>
      ${badge(seat)}<bdi>${company.name(seat)}</bdi><small>${seatTag(company, seat)}</small>
      ${company.isAway(seat) ? absentSeat(catalogue, company, seat) : nothing}
    </li>`,
  );
  return html`
    <ol class="people">${rows}</ol>
    ${watchers ? html`<p class="note">${t("page.friends.watchers", { watchers })}</p>` : nothing}
    <h3>${t("page.friends.watch_link")}</h3>
    ${linkRow(t("page.friends.table_link"), tableLink(catalogue, id))}
    ${ownSeat(catalogue, company)} ${hasChat ? muteToggle(company) : nothing}
    ${reachNote(catalogue)}`;
}

/** @param {Catalogue} catalogue @param {Company} company */
function ownSeat(catalogue, company) {
  const { id, seats, status, reissued, can_reclaim } = company.table;
  const token = savedTable(id)?.tokens[company.seat ?? -1];
  if (company.seat === null || !token) return nothing;
  /** @param {boolean} wanted */
  async function handOver(wanted) {
    if ((await company.post("standin", { wanted })) && wanted) closeDialog();
  }
  const isHanded = Boolean(seats[company.seat].level);
  const isSecond = reissued.includes(company.seat) && !can_reclaim;
  return html`
    <h3>${t("page.friends.own_link")}</h3>
    <p class="note">${t("page.friends.own_link_note")}</p>
    ${linkRow(t("page.friends.own_link"), seatLink(catalogue, id, token))}
    ${isSecond ? html`<p class="note warning">${t("page.friends.old_link_works")}</p>` : nothing}
    ${button(t("page.friends.replace_link"), () => confirmNewLink(company), { name: "replace-link" })}
    ${status === "playing" ? toggle(t("page.friends.hand_over"), isHanded, handOver) : nothing}`;
}

/** @param {Company} company */
function confirmNewLink(company) {
  const replace = () => company.replaceToken();
  openDialog(() => ({
    title: t("page.friends.replace_link"),
    body: html`<p>${t("page.friends.replace_link_note")}</p>`,
    actions: html`
      ${company.refusal ? html`<p class="error" role="alert">${company.refusal}</p>` : nothing}
      ${button(t("page.cancel"), closeDialog)}
      ${button(t("page.friends.replace"), replace, { primary: true, name: "replace", disabled: company.isBusy })}`,
  }));
}
