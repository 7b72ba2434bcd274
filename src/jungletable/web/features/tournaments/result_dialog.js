// The dialog in which a table's result is typed, or corrected.

/** @import { RoundTable, TournamentRound } from "../../client/types.js" */
/** @import { Outcome } from "../../client/tournaments.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { reportResult } from "../../client/tournaments.js";
import { GAMES } from "../../games/index.js";
import { button, errorLine, select, typed } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { placeWords, roundName, tableName } from "./round_table.js";

const ABSENT = "absent";

/** Takes a Japanese keyboard's digits and dashes too. @param {string} text */
function scoreIn(text) {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[ー−‐]/, "-");
  return /^-?\d{1,3}$/.test(plain) ? Number(plain) : Number.NaN;
}

/** @param {LiveTournament} live @param {TournamentRound} round @param {RoundTable} table
 * @param {Outcome | null} given to start from */
export function openResult(live, round, table, given = table.result, done = () => {}) {
  const [attempt, game] = [new Attempt(), GAMES[live.now.game]];
  const hasScores = Boolean(game.pad);
  const rows = table.players.map((player, seat) => ({
    name: live.name(player),
    place: given ? String(given.places[seat] ?? ABSENT) : "",
    score: String(given?.scores?.[seat] ?? ""),
  }));
  const present = () => rows.filter(({ place }) => place !== ABSENT);

  function placeByScore() {
    const scores = present().map(({ score }) => scoreIn(score));
    if (scores.some(Number.isNaN)) return;
    for (const row of present())
      row.place = String(1 + scores.filter((other) => other > scoreIn(row.score)).length);
  }

  /** @returns {Outcome} */
  function outcome() {
    if (present().some(({ place }) => !place)) throw new Error(t("page.tournament.places_first"));
    const isScored = present().some(({ score }) => score.trim());
    const bad = present().find(({ score }) => isScored && Number.isNaN(scoreIn(score)));
    if (bad) throw new Error(t("page.tournament.bad_score", bad));
    return {
      places: rows.map(({ place }) => (place === ABSENT ? null : Number(place))),
      scores: isScored ? rows.map(({ score }) => scoreIn(score) || 0) : null,
    };
  }

  const save = () =>
    attempt.run(async () => {
      live.take(await reportResult(live.id, live.token, table.id, outcome()));
      closeDialog();
      done();
    });

  const places = [
    ["", t("page.tournament.rank")],
    ...upTo(rows.length).map((index) => [String(index + 1), placeWords(index + 1)]),
    [ABSENT, placeWords(null)],
  ];

  /** @param {typeof rows[0]} row @param {number} seat */
  function line(row, seat) {
    /** @param {Event} event */
    function type(event) {
      row.score = typed(event);
      placeByScore();
      redraw();
    }
    /** @param {string} place */
    function choose(place) {
      row.place = place;
      if (place === ABSENT) placeByScore();
      redraw();
    }
    const score = html`<input type="text" inputmode="numeric" maxlength="4" autocomplete="off"
      aria-label=${t("page.tournament.score_of", row)} placeholder=${t("page.tournament.score")}
      ?disabled=${row.place === ABSENT} .value=${row.score} @input=${type}>`;
    return html`<li>${badge(seat)}<bdi>${row.name}</bdi>${hasScores ? score : nothing}
      ${select(t("page.tournament.place_of", row), places, row.place, choose)}</li>`;
  }

  const isRunning = !round.real_tables && !table.result;
  const pad = html`<a class="button" data-action="pad" href="#/tournament/${live.id}/pad/${table.id}"
    >${t("page.study.pad")}</a>`;
  openDialog(() => ({
    title: `${roundName(round)} · ${tableName(round, table)}`,
    body: html`
      ${isRunning ? html`<p class="note warning">${t("page.tournament.overrules")}</p>` : nothing}
      <ol class="result-rows">${rows.map(line)}</ol>
      <p class="note">${t(`page.tournament.places_note.${game.name}`)}</p>`,
    actions: html`${errorLine(attempt.error)}
      ${hasScores && round.real_tables && !given ? pad : nothing}
      ${button(t("page.tournament.save"), save, { primary: true, name: "save", disabled: attempt.isBusy })}`,
  }));
}
