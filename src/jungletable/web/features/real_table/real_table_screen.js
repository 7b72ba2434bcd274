// The place At the table: what helps round the cardboard game.

/** @import { Screen } from "../../ui/screen.js" */
import { GAMES } from "../../games/index.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { row } from "../frame/rows.js";

/** @param {string} game */
function box(game) {
  const pad = row("pad", "pad", t("page.study.pad"), t("page.real.pad_note"), `#/pad/${game}`);
  return html`<section class="card box" data-game=${game} aria-labelledby="name-${game}">
    ${GAMES[game].cover()}<h2 id="name-${game}">${t(`${game}.name`)}</h2>
    ${row("sheet", "sheet", t("page.study.sheet"), t("page.real.sheet_note"), `#/sheet/${game}`)}
    ${GAMES[game].pad ? pad : nothing}
  </section>`;
}

/** @returns {Screen} */
export const realTableScreen = () => ({
  draw: () =>
    page(
      { place: "real_table", kind: "real-table wide" },
      html`<p class="lead">${t("page.real.note")}</p>${Object.keys(GAMES).map(box)}`,
    ),
});
