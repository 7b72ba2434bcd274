// The buttons that save and load a backup, and what they say afterwards.

import { reload } from "../../storage/local_storage.js";
import { button, fileButton } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { openDialog } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { openBackup, saveBackup } from "./backup.js";

/** @param {File} file */
const takeIn = (file) =>
  openBackup(file).then(({ count, ofPlayer, ofServer }) => {
    const words = sentences([
      t("page.app.imported", { count }),
      ofPlayer ? t("page.app.games_of_player", { count: ofPlayer }) : "",
      ofServer ? t("page.app.games_of_server", { count: ofServer }) : "",
    ]);
    openDialog(() => ({
      title: t("page.app.open_backup"),
      body: html`<p role="alert">${words}</p>`,
    }));
    // The settings and the language are read once, at the start.
    document.getElementById("dialog")?.addEventListener("close", reload);
  }, showError);

export const saveButton = () =>
  button(t("page.app.save_backup"), () => saveBackup().catch(showError), {
    icon: "download",
    name: "export",
  });

/** @param {string} id of its field */
export const loadButton = (id) => fileButton(t("page.app.open_backup"), id, takeIn);
