// Links by which the host lets back in a player or an organiser who has lost everything.

/** @import { WayBack } from "../../client/generated.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { makeLink } from "../../client/host.js";
import { button, errorLine } from "../../ui/controls.js";
import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { linkRow } from "../sharing/table_links.js";

/** A new link stops the last one, so it takes a second tap.
 * @param {HostScreen} host @param {"players" | "tournaments"} list
 * @param {{id: string, name: string}} whose */
export function linkButton(host, list, { id, name }) {
  const title = t(`page.host.link.${list}`);
  function open() {
    const attempt = new Attempt();
    /** @type {WayBack | undefined} */
    let made;
    const make = () =>
      attempt.run(async () => {
        made = await makeLink(host.token, `${list}/${id}`);
      });
    const looks = { primary: true, name: "make-link" };
    openDialog(() => ({
      title,
      body: html`<p>${t(`page.host.link_note.${list}`, { name })}</p>
        ${
          made
            ? html`<img class="device-qr" src=${made.qr} alt=${t("page.player.qr")} width="180" height="180">
              ${linkRow(title, made.link)}`
            : errorLine(attempt.error)
        }`,
      actions: made
        ? undefined
        : button(t("page.host.make_link"), make, { ...looks, disabled: attempt.isBusy }),
    }));
  }
  return button(title, open, { name: "way-back" });
}
