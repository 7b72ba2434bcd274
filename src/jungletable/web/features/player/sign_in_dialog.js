// The dialog that signs this device in, with a device's code or the recovery code.

import { errorLine } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { lineNote } from "../sharing/table_links.js";
import { signInWith } from "./account.js";
import { Attempt, oneField } from "./forms.js";

/** A link's code waits for a tap, so that nobody is signed in as a stranger unawares.
 * @param {() => void} done @param {string} [linked] the code of a link */
export function openSignIn(done, linked) {
  const [draft, attempt] = [{ text: linked ?? "" }, new Attempt()];
  const act = () =>
    attempt.run(async () => {
      await signInWith(draft.text);
      closeDialog();
      done();
    });
  openDialog(() => {
    const label = t("page.player.sign_in");
    const field = { label: t("page.player.code"), letters: 60, isCode: true };
    return {
      title: label,
      body: html`
        <p>${linked ? t("page.player.link_note") : t("page.player.sign_in_note")}</p>
        ${oneField(draft, field, { label, name: "enter-code", disabled: attempt.isBusy, act })}
        ${errorLine(attempt.error)}${lineNote()}`,
    };
  });
}
