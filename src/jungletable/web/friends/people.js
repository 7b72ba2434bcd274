// The dialog of the people at a table: who is here, the chat, and what to do about a seat.

import { button, iconButton, toggle } from "../shell/controls.js";
import { closeDialog, isDialogOpen, openDialog, redraw } from "../shell/screen.js";
import { badge } from "../shell/seats.js";
import { changeSettings, settings } from "../shell/settings.js";
import { t } from "../shell/text.js";
/** @import { Catalogue } from "../shell/types.js" */
/** @import { Company } from "./company.js" */
import { html, nothing } from "../vendor/lit.js";
import { linkRow, reachNote, seatLink, tableLink } from "./links.js";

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
  const isUnread = company.read < company.chat.length && !settings.muteChat;
  const label = isUnread ? t("page.friends.unread") : t("page.friends.title");
  return html`<span class=${isUnread ? "unread" : ""}>
    ${iconButton("people", label, () => openPeople(catalogue, company))}
  </span>`;
}

/** @param {Catalogue} catalogue @param {Company} company */
export function openPeople(catalogue, company) {
  company.refusal = "";
  openDialog(() => {
    const { id, seats, watchers } = company.table;
    if (isDialogOpen()) company.read = company.chat.length;
    return {
      title: t("page.friends.title"),
      body: html`
        <ol class="people">${seats.map((_, seat) => personRow(catalogue, company, seat))}</ol>
        ${watchers ? html`<p class="note">${t("page.friends.watchers", { watchers })}</p>` : nothing}
        ${company.refusal ? html`<p class="error" role="alert">${company.refusal}</p>` : nothing}
        ${catalogue.chat && company.isOnline ? chat(catalogue, company) : nothing}
        <h3>${t("page.friends.watch_link")}</h3>
        ${linkRow(t("page.friends.table_link"), tableLink(catalogue, id))}
        ${ownSeat(catalogue, company)} ${reachNote(catalogue)}`,
    };
  });
  redraw();
}

/** @param {Catalogue} catalogue @param {Company} company @param {number} seat */
function personRow(catalogue, company, seat) {
  const { id, seats, status, request } = company.table;
  const canAsk = company.seat !== null && status === "playing" && company.isAway(seat) && !request;
  /** @param {string} what */
  async function ask(what) {
    const token = (await company.post("requests", { what, seat }))?.token;
    if (token) company.reissued[seat] = token;
    redraw();
  }
  const token = company.isAway(seat) && company.reissued[seat];
  const name = company.name(seat);
  const askBot = button(t("page.friends.ask_bot"), () => ask("standin"), { name: "standin" });
  return html`<li data-seat=${seat}>
    ${badge(seat)}<bdi>${name}</bdi><small>${seatTag(company, seat)}</small>
    ${
      canAsk
        ? html`<div class="button-row">${seats[seat].level ? nothing : askBot}
            ${button(t("page.friends.ask_link"), () => ask("reissue"), { name: "reissue" })}</div>`
        : nothing
    }
    ${
      token
        ? html`<p class="note">${t("page.friends.pass_link", { name })}</p>
            ${linkRow(t("page.friends.new_link"), seatLink(catalogue, id, token))}`
        : nothing
    }
  </li>`;
}

/** @param {Catalogue} catalogue @param {Company} company */
function ownSeat(catalogue, company) {
  const { id, seats, status } = company.table;
  if (company.seat === null) return nothing;
  const link = seatLink(catalogue, id, company.tokens[company.seat]);
  /** @param {boolean} wanted */
  async function handOver(wanted) {
    if ((await company.post("standin", { wanted })) && wanted) closeDialog();
  }
  const isHanded = Boolean(seats[company.seat].level);
  return html`
    <h3>${t("page.friends.own_link")}</h3>
    <p class="note">${t("page.friends.own_link_note")}</p>
    ${linkRow(t("page.friends.own_link"), link)}
    ${status === "playing" ? toggle(t("page.friends.hand_over"), isHanded, handOver) : nothing}`;
}

/** @param {Catalogue} catalogue @param {Company} company */
function chat(catalogue, company) {
  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (document.getElementById("chat-line"));
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    if (!(await company.post("chat", { text }))) field.value ||= text;
  }
  /** @param {boolean} muteChat */
  function mute(muteChat) {
    changeSettings({ muteChat });
    company.glimpse = undefined;
    redraw();
  }
  const lines = company.chat.map(
    ({ seat, text }) =>
      html`<li>${badge(seat)}<p><b><bdi>${company.name(seat)}</bdi></b> ${text}</p></li>`,
  );
  const field = html`<form class="link-row" @submit=${send}>
    <input id="chat-line" type="text" maxlength=${catalogue.chat_letters} autocomplete="off"
      aria-label=${t("page.friends.message")} placeholder=${t("page.friends.message")}>
    ${button(t("page.friends.send"), send, { name: "send" })}
  </form>`;
  const shown = html`
    ${lines.length ? html`<div class="chat" tabindex="0"><ol>${lines}</ol></div>` : nothing}
    ${company.seat === null ? nothing : field}`;
  return html`<h3>${t("page.friends.chat")}</h3>
    ${settings.muteChat ? nothing : shown}
    ${toggle(t("page.friends.mute"), settings.muteChat, mute)}`;
}
