// The dialog in which a table's result is typed, or corrected.

/** @import { RoundTable, TournamentRound } from "../../client/types.js" */
/** @import { Outcome } from "../../client/tournaments.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
/** @import { Row } from "./result_draft.js" */
import { Refused } from "../../client/errors.js";
import { reportResult } from "../../client/tournaments.js";
import { GAMES } from "../../games/index.js";
import { button, errorLine, select, typed } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { ABSENT, ResultDraft } from "./result_draft.js";
import { placeWords, roundName, seatList, tableName } from "./round_table.js";

/** @param {LiveTournament} live @param {TournamentRound} round @param {RoundTable} table
 * @param {Outcome | null} given to start from */
export function openResult(live, round, table, given = table.result, done = () => {}) {
  const [attempt, game] = [new Attempt(), GAMES[live.now.game]];
  const hasScores = Boolean(game.pad);
  const names = table.players.map((player) => live.name(player));
  const draft = new ResultDraft(names, given);
  // The server refuses to replace a result that is newer than this.
  let { version } = live.now;
  let [isAsking, isReplacing] = [false, false];

  async function send() {
    const result = { ...draft.outcome(), version };
    const token = live.isOrganiser ? live.token : live.tokenOf(live.ownAt(table) ?? "");
    isAsking = false;
    try {
      await live.send((id) => reportResult(id, token, table.id, result));
    } catch (error) {
      if (error instanceof Refused && error.status === 409) {
        await live.refresh();
        ({ version } = live.now);
        isReplacing = error.code === "club.result_changed";
      }
      throw error;
    }
    closeDialog();
    done();
  }

  const save = () =>
    attempt.run(async () => {
      draft.outcome();
      isAsking = hasScores && Boolean(draft.contradiction);
      if (!isAsking) await send();
    });

  /** @param {() => void} change */
  function edit(change) {
    change();
    isAsking = false;
    redraw();
  }

  const places = [
    ["", t("page.tournament.rank")],
    ...upTo(names.length).map((index) => [String(index + 1), placeWords(index + 1)]),
    [ABSENT, placeWords(null)],
  ];

  /** @param {Row} row @param {number} seat */
  function line(row, seat) {
    const { name } = row;
    const score = html`<input type="text" inputmode="numeric" maxlength="4" autocomplete="off"
      aria-label=${t("page.tournament.score_of", { name })} placeholder=${t("page.tournament.score")}
      ?disabled=${row.place === ABSENT} .value=${row.score}
      @input=${(/** @type {Event} */ event) => edit(() => draft.type(row, typed(event)))}>`;
    return html`<li>${badge(seat)}<bdi>${name}</bdi>${hasScores ? score : nothing}
      ${select(t("page.tournament.place_of", { name }), places, row.place, (place) => edit(() => draft.choose(row, place)))}</li>`;
  }

  function actions() {
    const [disabled, found] = [attempt.isBusy, isAsking && draft.contradiction];
    if (found) {
      const two = { more: found.more.name, less: found.less.name };
      // A second tap where Save was saves nothing.
      return html`${errorLine(t("page.tournament.contradiction", two))}
        ${button(t("page.tournament.save_anyway"), () => attempt.run(send), { name: "save-anyway", disabled })}
        ${button(t("page.tournament.by_score"), () => edit(() => draft.placeByScore()), { primary: true, name: "by-score" })}`;
    }
    const pad = html`<a class="button" data-action="pad" href="#/tournament/${live.id}/pad/${table.id}"
      >${t("page.study.pad")}</a>`;
    const label = isReplacing ? t("page.tournament.replace") : t("page.tournament.save");
    return html`${errorLine(attempt.error)}
      ${hasScores && round.real_tables && !given && !isReplacing ? pad : nothing}
      ${button(label, save, { primary: true, name: "save", disabled })}`;
  }

  openDialog(() => {
    const now = live.findTable(table.id)?.table ?? table;
    const isRunning = !round.real_tables && !now.result && !now.is_closed;
    const isOther = now.result && JSON.stringify(now.result) !== JSON.stringify(given);
    const saved = html`<section class="round-table saved-result">
      <h3>${t("page.tournament.saved_result")}</h3>${seatList(live, { ...now, corrected: [] })}</section>`;
    return {
      title: `${roundName(round)} · ${tableName(round, table)}`,
      body: html`
        ${isRunning ? html`<p class="note warning">${t("page.tournament.overrules")}</p>` : nothing}
        ${isOther ? saved : nothing}
        <ol class="result-rows">${draft.rows.map(line)}</ol>
        <p class="note">${t(`page.tournament.places_note.${game.name}`)}</p>`,
      actions: actions(),
    };
  });
}
