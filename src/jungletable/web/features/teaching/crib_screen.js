// The rules on one screen, which guests open from a QR code.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { GAMES } from "../../games/index.js";
import { iconButton } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { openDialog, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { articleOf, drawArticle } from "../rules/article.js";
import { conditionsIn } from "../rules/modules.js";
import { linkRow, pageLink, reachNote } from "../sharing/table_links.js";

/** @param {string} game @param {object} options */
export const cribAddress = (game, options) =>
  `crib/${game}/${conditionsIn(GAMES[game], options).join("-") || "base"}`;

/** @param {Catalogue} catalogue @param {string} game @param {object} options */
export const showCode = (catalogue, game, options) =>
  openCode(catalogue, cribAddress(game, options));

/** @param {Catalogue} catalogue @param {string} address */
function openCode(catalogue, address) {
  const link = pageLink(catalogue, address);
  /** @param {typeof import("../../vendor/uqr/uqr.js")} library */
  function show({ renderSVG }) {
    const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4, ecc: "M" }))}`;
    openDialog(() => ({
      title: t("page.teach.crib"),
      body: html`<p>${t("page.teach.scan")}</p><img class="crib-code" src=${picture} alt=${t("page.teach.code")}>
        ${linkRow(t("page.teach.crib"), link)}${reachNote(catalogue)}`,
    }));
  }
  import("../../vendor/uqr/uqr.js").then(whileHere(show), whileHere(showError));
}

/** @param {Catalogue} catalogue @param {string} game @param {string} listed what is on
 * @returns {Screen} */
export function cribScreen(catalogue, game, listed = "base") {
  const conditions = listed.split("-").filter((name) => name !== "base");
  const code = () => openCode(catalogue, `crib/${game}/${listed}`);
  function draw() {
    const article = drawArticle(GAMES[game], articleOf(game, "crib"), conditions);
    const aside = iconButton("devices", t("page.teach.show_code"), code);
    return page(
      { place: "real_table", title: t(`${game}.name`), kind: "reading crib", game, aside },
      html`<article class="article">${article}</article>`,
    );
  }
  return { draw };
}
