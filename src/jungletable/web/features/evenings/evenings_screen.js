// Game nights in history: each evening's games, the people, and how each two of them stand.

/** @import { RealResult } from "../../storage/real_results.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Person } from "./evenings.js" */
import { GAMES } from "../../games/index.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { deleteResult, realResults } from "../../storage/real_results.js";
import { savedTable } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { offerPicture } from "../../ui/picture/offer.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { badge, inColours } from "../../ui/seats.js";
import { number, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { chosenGame } from "../frame/game_choice.js";
import { emptyState } from "../frame/rows.js";
import { historyPage } from "../history/page.js";
import { askToRemove } from "../home/remove_game.js";
import { expansionNote } from "../setup/expansion_note.js";
import { saveSheet } from "./csv.js";
import { byEvening, eveningOf, nameAt, peopleIn, ranked } from "./evenings.js";
import { correctResult } from "./result_dialog.js";

const PAGE = 10; // evenings

/** @returns {Promise<Screen>} */
export async function eveningsScreen() {
  await freshHistorySources();
  let shown = PAGE;
  function more() {
    shown += PAGE;
    redraw();
  }
  function body() {
    const results = realResults();
    const evenings = byEvening(results);
    if (!results.length)
      return emptyState(
        GAMES[chosenGame()].cover(),
        t("page.evenings.none"),
        t("page.place.real_table"),
        "#/at-the-table",
      );
    const [latest, ...earlier] = evenings.slice(0, shown).map(evening);
    return html`${latest}${people(results)}${earlier}
      <div class="button-row">
        ${shown < evenings.length ? button(t("page.history.more"), more, { name: "more" }) : nothing}
        ${button(t("page.evenings.csv_all"), () => saveSheet(results), { icon: "download", name: "csv-all" })}
      </div>`;
  }
  return { draw: () => historyPage("evenings", chosenGame(), body()) };
}

/** @param {RealResult[]} results */
const dateOf = ([result]) =>
  eveningOf(result).toLocaleDateString(settings.language, { dateStyle: "long" });

/** @param {RealResult[]} results */
function evening(results) {
  const csv = () =>
    button(t("page.evenings.csv"), () => saveSheet(results), { icon: "download", name: "csv" });
  const share = () => offerPicture(picture(results), dateOf(results), "game-night", csv);
  const games = results.map(
    (result) =>
      html`<li>${game(
        result,
        iconButton("edit", t("page.evenings.correct"), () => edit(result)),
      )}</li>`,
  );
  return html`<section class="evening" aria-label=${dateOf(results)}>
    <h2>${dateOf(results)}</h2>${iconButton("share", t("page.share"), share)}
    <ul>${games}</ul>
  </section>`;
}

/** @param {RealResult[]} results */
const picture = (results) => html`
  <div class="result-card evening">
    <div class="evening-cover">${GAMES[results[0].game].cover()}</div>
    <h2>${t("page.evenings.one")}</h2><p class="note">${dateOf(results)}</p>
    <ul>${results.toReversed().map((result) => html`<li>${game(result, nothing)}</li>`)}</ul>
    <p class="note">${t("page.title")}</p>
  </div>`;

/** @param {RealResult} result @param {unknown} control */
function game(result, control) {
  const { places, scores, ours } = result;
  /** @param {number} seat */
  const line = (seat) => html`<li class=${places[seat] === 1 ? "won" : ""}>
    ${badge(seat)}<bdi>${nameAt(result, seat)}</bdi>${places[seat] === 1 ? icon("crown") : nothing}
    <small>${ours && ours[seat] !== scores?.[seat] ? t("page.evenings.ours", { score: number(ours[seat]) }) : ""}</small>
    <b>${scores ? number(scores[seat]) : t(`page.tournament.place.${places[seat]}`)}</b>
  </li>`;
  return html`<div class="evening-game"><h3>${t(`${result.game}.name`)}</h3>${expansionNote(result)}${control}</div>
    <ol>${inColours(result.colours, () => ranked(result).map(line))}</ol>`;
}

/** @param {RealResult} result */
function edit(result) {
  const { id, isKept } = result;
  const table = savedTable(id);
  function remove() {
    deleteResult(id);
    closeDialog();
    redraw();
  }
  const ask = () =>
    table
      ? askToRemove(table)
      : openConfirmation(
          t("page.evenings.delete"),
          t("page.evenings.delete_note"),
          "delete-for-good",
          remove,
        );
  const open = html`<a class="button" data-action="open" href="#/table/${id}">${t("page.evenings.open")}</a>`;
  correctResult(
    result,
    redraw,
    html`${isKept ? open : nothing}
    ${button(t("page.evenings.delete"), ask, { icon: "remove", name: "delete" })}`,
  );
}

/** @param {RealResult[]} results */
function people(results) {
  const found = peopleIn(results);
  if (!found.length) return nothing;
  return html`<section class="evening-people" aria-labelledby="people-title">
    <h2 id="people-title">${t("page.evenings.people")}</h2>${found.map(person)}
  </section>`;
}

/** @param {Person} one */
function person({ name, played, won, rivals }) {
  const rows = [...rivals.values()].map(
    (rival) => html`<tr><th scope="row"><bdi>${rival.name}</bdi></th>
      <td>${rival.ahead}</td><td>${rival.tied}</td><td>${rival.behind}</td></tr>`,
  );
  const heads = ["against", "ahead", "tied", "behind"].map(
    (column) => html`<th scope="col">${t(`page.evenings.tally.${column}`)}</th>`,
  );
  return html`<details class="fold">
    <summary data-action="person">${icon("next")}<bdi>${name}</bdi><span>${t("page.evenings.record", { won, played })}</span></summary>
    ${rows.length ? html`<table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>` : nothing}
  </details>`;
}
