// Asks a player for a new name, after the host has removed theirs.

import { fetchCatalogue } from "../../client/catalogue.js";
import { errorLine } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { becomePlayer } from "../player/account.js";
import { Attempt, oneField } from "../player/forms.js";

/** @param {() => Promise<unknown>} goOn is called once they have one */
export async function askForNewName(goOn) {
  const [draft, attempt] = [{ text: "" }, new Attempt()];
  const field = { label: t("page.friends.name"), letters: (await fetchCatalogue()).name_letters };
  const act = () =>
    attempt.run(async () => {
      await becomePlayer(draft.text);
      await goOn();
      closeDialog();
    });
  const action = { label: t("page.setup.start"), name: "new-name", act };
  openDialog(() => ({
    title: t("page.setup.new_name"),
    body: html`<p>${t("page.setup.name_removed")}</p>
      ${oneField(draft, field, { ...action, disabled: attempt.isBusy })}
      ${errorLine(attempt.error)}`,
  }));
}
