// The frame of the player's screen and the leaderboard.

/** @import { Markup } from "../../ui/types.js" */
import { homeLink } from "../../ui/controls.js";
import { html } from "../../vendor/lit.js";
import { languageButton } from "../settings/settings_form.js";

/** @param {string} title @param {Markup} sections */
export const frame = (title, sections) => html`
  <div class="player-page">
    <header>${homeLink()}<h1>${title}</h1>${languageButton()}</header>
    <main>${sections}</main>
  </div>`;
