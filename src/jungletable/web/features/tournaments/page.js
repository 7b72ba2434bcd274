// The frame of a tournament's screens on a phone.

/** @import { Markup } from "../../ui/types.js" */
import { homeLink, iconLink } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { languageButton } from "../settings/settings_form.js";

/** @param {string} title @param {string} game @param {Markup} body @param {string} [back] */
export function tournamentPage(title, game, body, back) {
  document.title = title;
  return html`<div class="reading tournament" data-game=${game}>
    <header>
      ${back ? iconLink("previous", t("page.tournament.back"), back) : homeLink()}
      <h1 dir="auto">${title}</h1>${languageButton()}
    </header>
    <main>${body}</main>
  </div>`;
}
