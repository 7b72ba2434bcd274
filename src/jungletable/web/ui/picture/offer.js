// What Share opens: a picture to send or to save. Safari shares only from inside a tap, so the picture is
// made first, and the tap on Share finds it ready.

/** @import { Markup } from "../types.js" */
import { html, nothing } from "../../vendor/lit.js";
import { button } from "../controls.js";
import { saveFile } from "../download.js";
import { openDialog, whileHere } from "../screen.js";
import { t } from "../text/messages.js";
import { paint } from "./paint.js";

/** The address of the last picture, which is freed by the next. */
let address = "";

/** @param {Markup} markup @param {string} title @param {string} name of the file
 * @param {() => Markup} others buttons for the other ways to pass the same thing on */
export function offerPicture(markup, title, name, others) {
  const failed = () =>
    openDialog(() => ({
      title: t("page.share"),
      body: html`<p role="alert">${t("page.picture.failed")}</p>`,
      actions: others(),
    }));
  return paint(markup).then(
    whileHere((picture) => show(picture, title, name, others)),
    whileHere(failed),
  );
}

/** @param {Blob} picture @param {string} title @param {string} name @param {() => Markup} others */
function show(picture, title, name, others) {
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(picture);
  const files = [new File([picture], `${name}.png`, { type: picture.type })];
  // eslint-disable-next-line no-restricted-syntax -- where it is missing, only Save is offered
  const canShare = Boolean(navigator.canShare?.({ files }));
  const save = () => saveFile(picture, name, "png");
  // The player changed their mind, or tapped again while the phone's own sheet was opening.
  const harmless = ["AbortError", "InvalidStateError"];
  const share = () =>
    navigator.share({ files }).catch((error) => harmless.includes(error.name) || save());
  openDialog(() => ({
    title: t("page.share"),
    body: html`<img class="offered" src=${address} alt=${title}><div class="button-row">${others()}</div>`,
    actions: html`
      ${button(t("page.picture.save"), save, { icon: "download", name: "save", primary: !canShare })}
      ${canShare ? button(t("page.picture.share"), share, { icon: "share", name: "share", primary: true }) : nothing}`,
  }));
}
