// How a player is doing at one game: their record, their points, and plots over time.

/** @import { Catalogue, PlotPoint, Progress, ScorePart, Tally } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Markup } from "../../ui/types.js" */
import { fetchProgress } from "../../client/history.js";
import { GAMES } from "../../games/index.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { noteLevel } from "../../storage/level.js";
import { levelHistory } from "../../storage/puzzle_history.js";
import { segments } from "../../ui/controls.js";
import { goInstead } from "../../ui/navigation.js";
import { number, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { gamesAddress } from "./games_screen.js";
import { ladder } from "./ladder.js";
import { historyPage } from "./page.js";
import { plot } from "./plot.js";
import { rivalName } from "./words.js";

/** @param {Catalogue} catalogue @param {string} game @returns {Promise<Screen>} */
export async function progressScreen(catalogue, game) {
  const progress = await fetchProgress(await freshHistorySources(), game);
  if (!progress.isPartial) noteLevel(game, progress.level.at(-1)?.value);
  return {
    draw: () => historyPage("progress", game, body(catalogue, game, progress), progress.isPartial),
  };
}

/** @param {string} name @param {string} title @param {Markup} content */
const section = (name, title, content) =>
  html`<section class=${name} aria-labelledby="${name}-title"><h2 id="${name}-title">${title}</h2>${content}</section>`;

/** @param {Catalogue} catalogue @param {string} game @param {Progress} progress */
function body(catalogue, game, progress) {
  const { played, won, bots, friends, parts, parts_games, accuracy, rating, level, beaten } =
    progress;
  /** @type {[string, string][]} */
  const games = Object.keys(GAMES).map((name) => [name, t(`${name}.name`)]);
  const levels = levelHistory(game).map((one) => ({ time: one.time, value: one.level }));
  /** @param {PlotPoint[]} points */
  const timed = (points) => points.map(({ at, value }) => ({ time: at * 1000, value }));
  const rungs = timed(level).map(({ time, value }) => ({ time, value: value + 1 }));
  const unreviewed = html`<p class="note">${t("page.history.no_accuracy")}</p>`;
  const unsolved = html`<p class="note">${t("page.history.no_puzzles")}</p>
    <a class="button" href="#/puzzles/${game}/next">${t("page.puzzles.next")}</a>`;
  return html`
    ${segments(t("page.history.game"), games, game, (name) => goInstead(`#/progress/${name}`))}
    <p class="totals">${played ? t("page.history.totals", { played, won }) : t("page.history.unplayed")}</p>
    <div class="progress-parts">
      ${plotted("own-level", t("page.rivals.level"), rungs, html`<p class="note">${t("page.rivals.no_level")}</p>`, "", 1)}
      ${bots.length ? section("bots", t("page.history.bots"), tallies(game, bots)) : nothing}
      ${friends.length ? section("friends", t("page.history.friends"), tallies(game, friends)) : nothing}
      ${parts.length ? section("points", t("page.history.points"), points(game, parts, parts_games)) : nothing}
      ${plotted("accuracy", t("page.review.accuracy"), timed(accuracy), unreviewed, "%")}
      ${plotted("puzzle-level", t("page.history.puzzle_level"), levels, unsolved)}
      ${rating.length ? plotted("rating", t("page.history.ratings"), timed(rating), nothing) : nothing}
      ${section("rivals", t("page.rivals.title"), ladder(catalogue, game, beaten))}
    </div>`;
}

/** @param {string} name @param {string} title @param {{time: number, value: number}[]} values
 * @param {Markup} otherwise */
function plotted(name, title, values, otherwise, unit = "", digits = 0) {
  const last = values.at(-1);
  if (!last) return section(name, title, otherwise);
  const latest = t("page.history.latest", { value: `${last.value.toFixed(digits)}${unit}` });
  return section(
    name,
    title,
    html`<p class="note">${latest}</p>${plot(title, values, unit, digits)}`,
  );
}

/** @param {string} game @param {Tally[]} rivals */
const tallies = (game, rivals) => html`<table>
  <thead><tr>
    <th scope="col">${t("page.history.rival")}</th><th scope="col">${t("page.history.ahead")}</th>
    <th scope="col">${t("page.history.tied")}</th><th scope="col">${t("page.history.behind")}</th>
  </tr></thead>
  <tbody>${rivals.map(
    (rival) => html`<tr>
      <th scope="row"><a href=${gamesAddress({ game, rival: rival.key })}><bdi>${rivalName(rival)}</bdi></a></th>
      <td>${rival.ahead}</td><td>${rival.tied}</td><td>${rival.behind}</td>
    </tr>`,
  )}</tbody>
</table>`;

/** Bars start at zero, and points that are lost go left of it.
 * @param {string} game @param {ScorePart[]} parts @param {number} count of games */
function points(game, parts, count) {
  const values = parts.flatMap(({ own, best_rival }) => [own, best_rival]);
  const least = Math.min(0, ...values);
  const span = Math.max(1, ...values) - least;
  /** @param {number} value @param {string} kind */
  function bar(value, kind) {
    const [left, width] = [Math.min(0, value) - least, Math.abs(value)].map(
      (n) => (100 * n) / span,
    );
    return html`<i class=${kind} .style=${`margin-left:${left}%;width:${width}%`}></i>`;
  }
  /** @param {number} value */
  const mean = (value) => number(value) + (Number.isInteger(value) ? ".0" : "");
  return html`<p class="note">${t("page.history.points_note", { count })}</p>
    <table>
      <thead><tr>
        <td colspan="2"></td>
        <th scope="col"><i class="own"></i>${t("page.history.you")}</th>
        <th scope="col"><i class="best"></i>${t("page.history.best_rival")}</th>
      </tr></thead>
      <tbody>${parts.map(
        ({ part, own, best_rival }) => html`<tr>
          <th scope="row">${GAMES[game].partName?.(part)}</th>
          <td class="bars">${bar(own, "own")}${bar(best_rival, "best")}</td>
          <td>${mean(own)}</td><td>${mean(best_rival)}</td>
        </tr>`,
      )}</tbody>
    </table>`;
}
