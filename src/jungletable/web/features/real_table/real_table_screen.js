// The place At the table: what helps round the cardboard game.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { GAMES } from "../../games/index.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { inColours, seatName } from "../../ui/seats.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { typeResult } from "../evenings/result_dialog.js";
import { chosenGame, gameChoice } from "../frame/game_choice.js";
import { page } from "../frame/page.js";
import { row, rows, section } from "../frame/rows.js";
import { realPlan } from "../setup/real_plan.js";
import { openSetup } from "../setup/setup_dialog.js";
import { cribAddress } from "../teaching/crib_screen.js";

/** @param {Catalogue} catalogue @param {string} game */
function follow(catalogue, game) {
  const open = () => openSetup(catalogue, realPlan(catalogue, game));
  const running = savedTables().find(
    (table) => table.real && table.game === game && !table.winners && table.news !== "gone",
  );
  const names = inColours(running?.colours, () =>
    running?.seats.map((_, seat) => seatName(running.seats, seat)),
  );
  return html`<section class="card follow" aria-label=${t("page.real.follow")}>
    ${running && names ? row("go-on", "play", t("page.real.go_on"), listed(names), `#/table/${running.id}`) : nothing}
    <p>${t(`page.real.follow_note.${game}`)}</p>
    ${button(t("page.real.follow"), open, { primary: true, icon: "table", name: "follow" })}
  </section>`;
}

/** @param {Catalogue} catalogue @param {string} game */
function teaching(catalogue, game) {
  const crib = cribAddress(game, realPlan(catalogue, game).options);
  const list = rows(
    row("teach", "learn", t("page.teach.title"), t("page.teach.note"), `#/teach/${game}`),
    row(
      "questions",
      "search",
      t("page.rules.settle"),
      t("page.rules.settle_note"),
      `#/rules/${game}/questions`,
    ),
    row("crib", "devices", t("page.teach.crib"), t("page.teach.crib_note"), `#/${crib}`),
    row("sheet", "sheet", t("page.study.sheet"), t("page.real.sheet_note"), `#/sheet/${game}`),
  );
  return section("teach", t("page.real.teach"), list);
}

/** @param {Catalogue} catalogue @param {string} game */
function results(catalogue, game) {
  const pad = row("pad", "pad", t("page.study.pad"), t("page.real.pad_note"), `#/pad/${game}`);
  const list = rows(
    GAMES[game].pad ? pad : nothing,
    row("type-result", "edit", t("page.evenings.type"), "", () => typeResult(catalogue, game)),
    row("evenings", "trophy", t("page.evenings.title"), t("page.evenings.note"), "#/evenings"),
  );
  return section("results", t("page.real.results"), list);
}

/** @param {Catalogue} catalogue @returns {Screen} */
export const realTableScreen = (catalogue) => ({
  draw() {
    const game = chosenGame();
    return page(
      { place: "real_table", kind: "real-table wide", game },
      html`<div>${gameChoice()}${follow(catalogue, game)}</div>
        <div>${teaching(catalogue, game)}${results(catalogue, game)}</div>`,
    );
  },
});
