// Leads from a tab of Safari to the app on the Home Screen, which has storage of its own.

import { can, isKeptHere } from "../../client/abilities.js";
import { isApple, isInstalled } from "../../client/device.js";
import { load } from "../../storage/local_storage.js";
import { currentPlayer } from "../../storage/player.js";
import { savedTables } from "../../storage/saved_tables.js";
import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { loadButton, saveButton } from "./backup_buttons.js";

/** WebKit deletes all that a tab has stored after seven days of use without a visit. */
export const mayBeDeleted = () => isApple && !isInstalled();

/** Whether someone who has played in a tab may be missing their games here. */
export const isNewHome = () =>
  isApple &&
  isInstalled() &&
  !savedTables().some(({ id }) => isKeptHere(id)) &&
  !load("backup_loaded", false);

export function explainMoving() {
  const isMac = !navigator.maxTouchPoints;
  openDialog(() => ({
    title: isMac ? t("page.app.moving.mac_title") : t("page.app.moving.phone_title"),
    body: html`<p>${t("page.app.moving.why")}</p>
      <ol class="app-steps">
        <li><p>${t("page.app.moving.save")}</p>${saveButton()}</li>
        <li><p>${isMac ? t("page.app.moving.mac_add") : t("page.app.moving.phone_add")}</p></li>
        <li><p>${t("page.app.moving.load")}</p></li>
      </ol>
      ${can.signIn && currentPlayer() ? html`<p class="note">${t("page.app.moving.sign_in")}</p>` : nothing}`,
  }));
}

export const explainMovingIn = () =>
  openDialog(() => ({
    title: t("page.app.move_in"),
    body: html`<p>${t("page.app.moving.apart")}</p>`,
    actions: loadButton("moved-file"),
  }));
