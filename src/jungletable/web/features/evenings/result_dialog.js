// The dialog in which a real game's result is typed in, corrected or deleted.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { RealResult } from "../../storage/real_results.js" */
/** @import { Markup } from "../../ui/types.js" */
import { GAMES } from "../../games/index.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { knownPeople, notePeople } from "../../storage/people.js";
import { saveResult } from "../../storage/real_results.js";
import { button, errorLine, numbered, segments, select, typed } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { go } from "../../ui/navigation.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { badge, inColours } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { realPlan } from "../setup/real_plan.js";
import { ResultDraft } from "../tournaments/result_draft.js";
import { eveningOf, nameAt } from "./evenings.js";

const NAME_LETTERS = 20;

/** It starts from the people who played last. @param {Catalogue} catalogue @param {string} game */
export function typeResult(catalogue, game) {
  const { seats, colours } = realPlan(catalogue, game);
  const names = seats.map(({ kind, name }) => (kind === "human" && name) || "");
  const blank = { id: randomToken(), game, options: {}, at: Date.now(), colours, scores: null };
  openResult({ ...blank, names, places: [] }, catalogue.games[game].players, () =>
    go("#/evenings"),
  );
}

/** @param {RealResult} result @param {() => void} saved @param {Markup} [more] further buttons */
export const correctResult = (result, saved, more) => openResult(result, [], saved, more);

/** @param {RealResult} result @param {number[]} counts of players to choose from
 * @param {() => void} saved @param {Markup} [more] */
function openResult(result, counts, saved, more) {
  const hasScores = Boolean(GAMES[result.game].pad);
  const draft = new ResultDraft(result.names, result.places.length ? result : null);
  const day = eveningOf(result).toLocaleDateString("sv");
  let [date, error] = [day, ""];

  /** @param {() => void} change */
  function edit(change) {
    change();
    error = "";
    redraw();
  }

  /** @param {number} players */
  function resize(players) {
    const blanks = new ResultDraft(
      upTo(players).map(() => ""),
      null,
    ).rows;
    draft.rows = blanks.map((blank, seat) => draft.rows[seat] ?? blank);
  }

  function checked() {
    const { places, scores } = draft.outcome(t("page.evenings.no_places"));
    const names = draft.rows.map(({ name }) => name.trim());
    const twice = names.find((name, seat) => name && names.indexOf(name) < seat);
    if (twice && !result.isFollowed) throw new Error(t("page.evenings.same_name", { name: twice }));
    if (!places.includes(1)) throw new Error(t("page.evenings.no_winner"));
    const at = date === day ? result.at : new Date(`${date}T20:00`).getTime();
    if (Number.isNaN(at)) throw new Error(t("page.evenings.no_date"));
    return { ...result, names, at, scores, places: places.map(Number) };
  }

  function save() {
    try {
      const whole = checked();
      saveResult(whole);
      notePeople(whole.names);
    } catch (fault) {
      error = reason(fault);
      return redraw();
    }
    closeDialog();
    saved();
  }

  /** In a race it is enough to name the winner. @param {number} seat @param {string} place */
  function choosePlace(seat, place) {
    if (place === "1" && !hasScores) for (const row of draft.rows) row.place ||= "2";
    draft.choose(draft.rows[seat], place);
  }

  /** @param {number} seat */
  function line(seat) {
    const row = draft.rows[seat];
    const name = row.name || nameAt({ ...result, names: [] }, seat);
    const field = html`<input type="text" class="person" maxlength=${NAME_LETTERS} autocomplete="off" list="people"
      aria-label=${t("page.setup.name", { number: seat + 1 })} placeholder=${name} .value=${row.name}
      @input=${(/** @type {Event} */ event) => edit(() => Object.assign(row, { name: typed(event) }))}>`;
    const score = html`<input type="text" class="typed-score" inputmode="numeric" maxlength="4" autocomplete="off"
      aria-label=${t("page.tournament.score_of", { name })} placeholder=${t("page.tournament.score")}
      .value=${row.score} @input=${(/** @type {Event} */ event) => edit(() => draft.type(row, typed(event)))}>`;
    const places = draft.rows.map((_, index) => [
      `${index + 1}`,
      t(`page.tournament.place.${index + 1}`),
    ]);
    return html`<li>${badge(seat)}${result.levels?.[seat] ? html`<bdi class="person">${name}</bdi>` : field}
      ${hasScores ? score : nothing}
      ${select(t("page.tournament.place_of", { name }), [["", t("page.tournament.rank")], ...places], row.place, (place) => edit(() => choosePlace(seat, place)))}</li>`;
  }

  const setDate = (/** @type {Event} */ event) => edit(() => (date = typed(event)));
  openDialog(() => ({
    title: t("page.evenings.result_of", { game: t(`${result.game}.name`) }),
    body: html`
      ${counts.length ? segments(t("page.setup.players"), numbered(counts), draft.rows.length, (players) => edit(() => resize(players))) : nothing}
      ${result.isFollowed && hasScores ? html`<p class="note">${t("page.evenings.beside_ours")}</p>` : nothing}
      <ol class="typed-result">${inColours(result.colours, () => upTo(draft.rows.length).map(line))}</ol>
      <datalist id="people">${knownPeople().map((name) => html`<option value=${name}></option>`)}</datalist>
      <label class="result-date">${t("page.evenings.column.date")}<input type="date" .value=${day} @change=${setDate}></label>
      ${more ? html`<div class="button-row">${more}</div>` : nothing}`,
    actions: html`${errorLine(error)}${button(t("page.evenings.save"), save, { primary: true, name: "save" })}`,
  }));
}
