// The dialogs of the player's screen: the name, the two codes, and what cannot be undone.

/** @import { Catalogue, DeviceCode } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
import { renamePlayer } from "../../client/players.js";
import { currentPlayer, loadPlayer, playersName } from "../../storage/player.js";
import { button, errorLine } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { linkRow, reachNote } from "../sharing/table_links.js";
import { Attempt, oneField } from "./forms.js";

/** @param {Catalogue} catalogue */
export function openRenaming({ name_letters: letters }) {
  const [draft, attempt] = [{ text: playersName() ?? "" }, new Attempt()];
  const act = () =>
    attempt.run(async () => {
      await renamePlayer(draft.text);
      await loadPlayer();
      closeDialog();
    });
  openDialog(() => {
    const action = {
      label: t("page.player.save"),
      name: "save-name",
      disabled: attempt.isBusy,
      act,
    };
    return {
      title: t("page.player.rename"),
      body: html`${oneField(draft, { label: t("page.friends.name"), letters }, action)}
        ${errorLine(attempt.error)}`,
    };
  });
}

/** @param {Catalogue} catalogue @param {DeviceCode} offer */
export const showDeviceCode = (catalogue, { code, link, qr, seconds }) =>
  openDialog(() => ({
    title: t("page.player.add_device"),
    body: html`
      <p>${t("page.player.add_device_note", { minutes: seconds / 60 })}</p>
      <img class="device-qr" src=${qr} alt=${t("page.player.qr")} width="180" height="180">
      <p class="secret-code">${code}</p>
      ${linkRow(t("page.player.link"), link)}
      <p class="note warning">${t("page.player.keep_private")}</p>
      ${reachNote(catalogue)}`,
  }));

/** @param {string} code */
export function showRecoveryCode(code) {
  function save() {
    const lines = [t("page.player.recovery"), currentPlayer()?.name, code, location.href];
    saveFile(new Blob([lines.join("\n")], { type: "text/plain" }), "jungletable-recovery", "txt");
  }
  openDialog(() => ({
    title: t("page.player.recovery"),
    body: html`
      <p>${t("page.player.recovery_shown")}</p>
      <p class="secret-code">${code}</p>
      <p class="note warning">${t("page.player.keep_private")}</p>`,
    actions: html`
      ${button(t("page.player.save_file"), save, { icon: "download", name: "save-code" })}
      ${button(t("page.player.written_down"), closeDialog, { primary: true, name: "kept" })}`,
  }));
}

/** Asks first, and stays open with the error if the work fails.
 * @param {string} title @param {Markup} warning @param {() => Promise<unknown>} work */
export function confirmThen(title, warning, work) {
  const attempt = new Attempt();
  const act = () => attempt.run(work);
  openDialog(() => ({
    title,
    body: html`<p>${warning}</p>`,
    actions: html`${errorLine(attempt.error)}${button(t("page.cancel"), closeDialog)}
      ${button(title, act, { primary: true, name: "sure", disabled: attempt.isBusy })}`,
  }));
}
