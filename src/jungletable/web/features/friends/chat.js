// A table's chat: its lines, and the field to write in.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { changeSettings, settings } from "../../storage/settings.js";
import { button, toggle, typed } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";

/** @param {RemotePlayers} remote */
export function chatLines(remote) {
  if (settings.muteChat) return muteToggle(remote);
  const lines = remote.chat.map(
    ({ seat, text }) =>
      html`<li>${badge(seat)}<p><b><bdi>${remote.name(seat)}</bdi></b> ${text}</p></li>`,
  );
  return html`<div class="chat" tabindex="0" role="group" aria-label=${t("page.friends.chat")}>
    ${lines.length ? html`<ol>${lines}</ol>` : html`<p class="note">${t("page.friends.no_chat")}</p>`}
  </div>`;
}

/** @param {RemotePlayers} remote */
export function muteToggle(remote) {
  /** @param {boolean} muteChat */
  function mute(muteChat) {
    changeSettings({ muteChat });
    remote.chatPreview = undefined;
    redraw();
  }
  return toggle(t("page.friends.mute"), settings.muteChat, mute);
}

/** @param {Catalogue} catalogue @param {RemotePlayers} remote */
export function chatField(catalogue, remote) {
  if (settings.muteChat || remote.seat === null) return nothing;
  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    remote.sendChat();
  }
  /** @param {Event} event */
  function type(event) {
    remote.draft = typed(event);
  }
  return html`<form class="link-row" @submit=${send}>
    <input id="chat-line" type="text" maxlength=${catalogue.chat_letters} autocomplete="off"
      enterkeyhint="send" .value=${live(remote.draft)} @input=${type}
      aria-label=${t("page.friends.message")} placeholder=${t("page.friends.message")}>
    ${button(t("page.friends.send"), send, { name: "send", primary: true, disabled: remote.isBusy })}
  </form>`;
}
