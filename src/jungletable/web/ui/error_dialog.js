// Shows why something failed, in a dialog.

import { html } from "../vendor/lit.js";
import { openDialog } from "./screen.js";
import { reason } from "./text/errors.js";
import { t } from "./text/messages.js";

/** @param {unknown} error */
export const showError = (error) =>
  openDialog(() => ({
    title: t("page.error.title"),
    body: html`<p role="alert">${reason(error)}</p>`,
  }));
