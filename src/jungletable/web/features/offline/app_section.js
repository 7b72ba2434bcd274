// The end of Me: how to install the app, and the backup file.

import { isApple, isInstalled } from "../../client/device.js";
import { currentPlayer } from "../../storage/player.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { loadButton, saveButton } from "./backup_buttons.js";
import { explainMoving } from "./home_screen_app.js";
import { installation } from "./installation.js";

function howToAdd() {
  if (isInstalled()) return nothing;
  if (isApple)
    return html`<p>${t("page.app.moving.why")}</p>
      <div class="button-row">${button(t("page.app.keep"), explainMoving, { name: "how-to-keep" })}</div>`;
  return installation.state === "unavailable" ? nothing : html`<p>${t("page.app.how_to_add")}</p>`;
}

export const appSection = () => html`
  <section class="card app-section" aria-labelledby="app-title">
    <h2 id="app-title">${t("page.app.title")}</h2>
    ${howToAdd()}
    <p>${currentPlayer() ? t("page.app.players_backup_note") : t("page.app.backup_note")}</p>
    <div class="button-row">${saveButton()}${loadButton("backup-file")}</div>
  </section>`;
