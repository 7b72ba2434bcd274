// Links to a table and to a seat. A token stands after the #, which a browser never sends.

/** @import { Catalogue, TableUpdate } from "../../client/types.js" */
import { button } from "../../ui/controls.js";
import { announce, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { isInsideLine, REAL_BROWSER } from "./address.js";

const COPIED_TIME = 2000;
let copied = "";

/** @param {Catalogue} catalogue @param {string} address the part after the # */
export const pageLink = ({ url }, address) =>
  `${url ?? location.origin + location.pathname}${REAL_BROWSER}#/${address}`;

/** @param {Catalogue} catalogue @param {string} id */
const tableLink = (catalogue, id) => pageLink(catalogue, `table/${id}`);

/** @param {Catalogue} catalogue @param {string} id @param {string} token */
export const seatLink = (catalogue, id, token) => `${tableLink(catalogue, id)}/seat/${token}`;

/** Its query lets the server tell a chat app the game and who invites, in the sender's language.
 * @param {Catalogue} catalogue @param {TableUpdate} table */
function invitationLink(catalogue, { id, seat }) {
  const sender = seat === null ? "" : `&from=${seat}`;
  const query = `?invite=${id}${sender}&lang=${document.documentElement.lang}&`;
  return tableLink(catalogue, id).replace("?", query);
}

/** The table's link, to copy or to send through the phone's share sheet.
 * @param {Catalogue} catalogue @param {TableUpdate} table */
export function invitationRow(catalogue, table) {
  const url = invitationLink(catalogue, table);
  const [game, isOpen] = [t(`${table.game}.name`), table.status === "waiting"];
  const text = t(isOpen ? "page.friends.come_play" : "page.friends.come_watch", { game });
  return html`${sendButton({ text, url }, isOpen)}${linkRow(t("page.friends.table_link"), url)}`;
}

/** Opens the phone's share sheet, where there is one. @param {ShareData} shared @param {boolean} primary
 * @param {() => void} [done] */
export function sendButton(shared, primary, done) {
  // It fails if the player changes their mind, and then the link is still there to copy.
  const share = () => navigator.share(shared).then(done, () => {});
  const looks = /** @type {const} */ ({ icon: "share", name: "send-link", primary });
  return "share" in navigator ? button(t("page.friends.send_link"), share, looks) : nothing;
}

/** @param {MouseEvent} event @param {string} link */
async function copy(event, link) {
  const row = /** @type {Element} */ (event.target).closest(".link-row, dialog");
  row?.querySelector("input")?.select();
  const text = row?.querySelector(".shared-text");
  if (text) getSelection()?.selectAllChildren(text);
  // A page served to phones over plain HTTP has no clipboard object.
  if (navigator.clipboard) await navigator.clipboard.writeText(link).catch(() => {});
  else document.execCommand("copy");
  copied = link;
  announce(t("page.friends.copied"));
  redraw();
  setTimeout(() => {
    copied = "";
    redraw();
  }, COPIED_TIME);
}

/** @param {string} text @param {() => void} [done] */
export function copyButton(text, done) {
  const words = copied === text ? t("page.friends.copied") : t("page.friends.copy");
  return button(words, (event) => copy(event, text).then(done), {
    icon: copied === text ? "check" : "link",
    name: "copy",
  });
}

/** @param {string} label @param {string} link */
export const linkRow = (label, link) => html`<div class="link-row">
  <input type="text" readonly aria-label=${label} .value=${link}>${copyButton(link)}
</div>`;

/** @param {Catalogue} catalogue */
export const reachNote = ({ local_only }) =>
  local_only ? html`<p class="note warning">${t("page.friends.local_only")}</p>` : nothing;

export const lineNote = () =>
  isInsideLine() ? html`<p class="note warning">${t("page.friends.inside_line")}</p>` : nothing;
