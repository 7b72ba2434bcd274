// A table's chat: its lines, and the field to write in.

import { changeSettings, settings } from "../../storage/settings.js";
/** @import { Catalogue } from "../../table/types.js" */
/** @import { Company } from "./remote_players.js" */
import { button, toggle, typed } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";

/** @param {Company} company */
export function chatLines(company) {
  if (settings.muteChat) return muteToggle(company);
  const lines = company.chat.map(
    ({ seat, text }) =>
      html`<li>${badge(seat)}<p><b><bdi>${company.name(seat)}</bdi></b> ${text}</p></li>`,
  );
  return html`<div class="chat" tabindex="0" role="group" aria-label=${t("page.friends.chat")}>
    ${lines.length ? html`<ol>${lines}</ol>` : html`<p class="note">${t("page.friends.no_chat")}</p>`}
  </div>`;
}

/** @param {Company} company */
export function muteToggle(company) {
  /** @param {boolean} muteChat */
  function mute(muteChat) {
    changeSettings({ muteChat });
    company.glimpse = undefined;
    redraw();
  }
  return toggle(t("page.friends.mute"), settings.muteChat, mute);
}

/** @param {Catalogue} catalogue @param {Company} company */
export function chatField(catalogue, company) {
  if (settings.muteChat || company.seat === null) return nothing;
  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    company.sendChat();
  }
  /** @param {Event} event */
  function type(event) {
    company.draft = typed(event);
  }
  return html`<form class="link-row" @submit=${send}>
    <input id="chat-line" type="text" maxlength=${catalogue.chat_letters} autocomplete="off"
      enterkeyhint="send" .value=${live(company.draft)} @input=${type}
      aria-label=${t("page.friends.message")} placeholder=${t("page.friends.message")}>
    ${button(t("page.friends.send"), send, { name: "send", primary: true, disabled: company.isBusy })}
  </form>`;
}
