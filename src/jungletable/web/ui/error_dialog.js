// Shows why something failed, in a dialog.

import { MissingScript } from "../client/errors.js";
import { reload } from "../storage/local_storage.js";
import { html } from "../vendor/lit.js";
import { button } from "./controls.js";
import { openDialog } from "./screen.js";
import { reason } from "./text/errors.js";
import { t } from "./text/messages.js";

/** @param {unknown} error */
export function showError(error) {
  const again = button(t("page.retry"), reload, { primary: true, name: "reload" });
  openDialog(() => ({
    title: t("page.error.title"),
    body: html`<p role="alert">${reason(error)}</p>`,
    actions: error instanceof MissingScript ? again : undefined,
  }));
}
