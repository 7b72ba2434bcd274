// The place Learn: a game's path with its next step, and then the rules and the tools for study.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { PathStep } from "./path.js" */
import { fetchProgress } from "../../client/history.js";
import { fetchLessons, fetchTactics } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer, playerKey } from "../../storage/player.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button, fileField } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { redraw, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { chosenGame, gameChoice } from "../frame/game_choice.js";
import { page } from "../frame/page.js";
import { row, rows, section } from "../frame/rows.js";
import { firstPlan } from "../setup/plans.js";
import { openRecord } from "../setup/setup_dialog.js";
import { startTable } from "../setup/start_table.js";
import { pathOf } from "./path.js";

/** @param {string} game */
async function courseOf(game) {
  const [lessons, tactics] = await Promise.all([fetchLessons(game), fetchTactics(game)]);
  const hasPlayed = savedTables().some(
    (table) => table.game === game && table.winners && Object.keys(table.tokens).length,
  );
  const known = { lessons: lessons.cards, tactics: tactics.cards, hasPlayed };
  // A player's games from other devices may not be listed here.
  if (currentPlayer() && !hasPlayed)
    fetchProgress({ held: [], key: playerKey() }, game)
      .then(({ played }) => Object.assign(known, { hasPlayed: played > 0 }))
      .then(redraw, () => {});
  return known;
}

/** @param {Catalogue} catalogue @returns {Promise<Screen>} */
export async function learnScreen(catalogue) {
  const games = Object.keys(GAMES);
  const courses = await Promise.all(games.map(courseOf));

  function draw() {
    const game = chosenGame();
    const play = () => startTable(firstPlan(catalogue, game)).catch(whileHere(showError));
    const { steps, current } = pathOf(game, courses[games.indexOf(game)], play);
    const { label, target } = current.next;
    const next = button(
      t("page.learn.next", { label }),
      () => (typeof target === "string" ? go(target) : target()),
      { primary: true, name: "next" },
    );
    const body = html`
      <div>
        ${gameChoice()}
        <section class="card learning-path" aria-label=${t("page.learn.path")}>
          <ol>${steps.map((step) => stepRow(step, step === current))}</ol>${next}
        </section>
      </div>
      ${tools(catalogue, game)}`;
    return page({ place: "learn", kind: "learn-page wide", game, isFetched: true }, body);
  }
  return { draw };
}

/** @param {PathStep} step @param {boolean} isCurrent */
const stepRow = ({ name, sign, title, note, share, target }, isCurrent) => html`
  <li class=${share === 1 ? "done" : ""} aria-current=${isCurrent ? "step" : nothing} .style=${`--share:${share}`}>
    ${row(name, sign, title, note, target)}${share === 1 ? icon("check") : nothing}
  </li>`;

/** @param {Catalogue} catalogue @param {string} game */
function tools(catalogue, game) {
  const file = fileField("record-file", (chosen) => openRecord(catalogue, chosen));
  const list = rows(
    row("rules", "book", t("page.study.rules"), "", `#/rules/${game}`),
    row(
      "mistakes",
      "retry",
      t("page.learn.mistakes"),
      t("page.learn.mistakes_note"),
      `#/mistakes/${game}`,
    ),
    row("deal", "calendar", t("page.deals.title"), "", `#/deals/${game}`),
    row("guide", "compass", t("page.tactics.guide"), "", `#/strategy/${game}`),
    row(
      "analysis",
      "search",
      t("page.study.analysis"),
      t("page.learn.analysis_note"),
      `#/analysis/${game}`,
    ),
    row("editor", "edit", t("page.study.editor"), t("page.learn.editor_note"), `#/edit/${game}`),
    row("open-record", "open", t("page.home.open_record"), "", file.choose),
  );
  return section("study-tools", t("page.learn.tools"), html`${list}${file.input}`);
}
