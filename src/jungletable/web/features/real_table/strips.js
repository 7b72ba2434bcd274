// What stands under the board at a real table: who takes what, and the ways to put an entry right.

import { savedTable } from "../../storage/saved_tables.js";
/** @import { Step } from "../../client/types.js" */
/** @import { RealSession } from "../../table/session/real_session.js" */
/** @import { Entry } from "../../table/types.js" */
import { turns } from "../../table/panels/move_log.js";
import { button, iconButton } from "../../ui/controls.js";
import { closeDialog, openConfirmation } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { hasText, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { brokenRule } from "./broken_rule.js";
import { openForgotten, recentWork } from "./forgotten_work.js";

/** @param {RealSession} session @param {Entry} play */
export function realStrips(session, play) {
  if (session.correction) {
    const cancel = button(t("page.cancel"), () => session.lookAt(session.shown), {
      name: "keep-entry",
    });
    return html`<div class="strip banner"><p>${t("page.real.enter_again")}</p>${cancel}</div>`;
  }
  if (session.review) return corrections(session, play);
  if (play.isBusy || session.draft.advice) return waiting(session);
  return [waiting(session), brokenRule(session) ?? report(session, play)];
}

/** The turn of the last entry, and the bots' turns since. @param {RealSession} session @param {Entry} play */
function report(session, play) {
  const { steps, game } = session;
  const played = turns(session, steps).filter((turn) => turn.steps.some(game.isMove));
  const entered = steps.findLastIndex((step) => session.isEntry(step));
  const first = Math.max(
    0,
    played.findLastIndex(({ from }) => from <= entered),
  );
  // The latest first, since a bot's move has yet to be laid.
  const reports = played
    .slice(first)
    .toReversed()
    .flatMap(({ steps: turn }) => {
      const told = play.report(turn);
      if (!told) return [];
      const { words, picture } = told;
      if (!picture) return html`<div>${words}</div>`;
      const { x, y, width, height } = picture.box;
      const title = t("page.real.lay_for", {
        name: brief(session.name(turn[0].events[0].seat ?? 0)),
      });
      return html`<div class="for-bot">
      <svg class="to-lay" viewBox="${x} ${y} ${width} ${height}" role="img" aria-label=${title}>${picture.board}</svg>
      <div><h2>${title}</h2>${picture.pieces}</div>
    </div><div class="after-bot">${words}</div>`;
    });
  if (!reports.length) return nothing;
  const forgot = iconButton("edit", t("page.real.forgot"), () => openForgotten(session, play));
  const news = savedTable(session.table.id)?.explains ? firsts(session, play, played, first) : [];
  return html`<section class="strip report" tabindex="0" aria-label=${t("page.real.report")}>
    <div>${session.changes ? html`<p class="put-right">${session.changes}</p>` : nothing}${reports}</div>${recentWork(session, play).length ? forgot : nothing}
    ${news.length ? html`<ul class="firsts">${news.map((words) => html`<li>${words}</li>`)}</ul>` : nothing}
  </section>`;
}

/** Explains what no turn before `first` has had.
 * @param {RealSession} session @param {Entry} play @param {{steps: Step[]}[]} played @param {number} first */
function firsts({ game }, play, played, first) {
  const topics = played.map(({ steps }) => play.topicsIn(steps));
  const known = new Set(topics.slice(0, first).flat());
  return [...new Set(topics.slice(first).flat())]
    .filter((topic) => !known.has(topic))
    .map((topic) => `page.first.${game.name}_${topic}`)
    .filter(hasText)
    .map((key) => t(key));
}

/** @param {RealSession} session */
function waiting(session) {
  if (!session.table.waiting) return nothing;
  function drop() {
    closeDialog();
    session.dropFrom(session.timeline.steps.length);
  }
  const ask = () =>
    openConfirmation(t("page.real.drop"), t("page.real.drop_note"), "drop-all", drop);
  return html`<div class="strip banner"><p>${t("page.real.waiting")}</p>
    ${button(t("page.real.drop"), ask, { name: "drop" })}</div>`;
}

/** The entries of the turn that is looked at. @param {RealSession} session @param {Entry} play */
function corrections(session, play) {
  const { from, steps } = turnInSight(session);
  const buttons = steps.flatMap((step, index) =>
    session.isEntry(step) && session.game.isCorrectable(step)
      ? html`<button type="button" class="entry" data-action="correct" data-once
          aria-label=${t("page.real.correct_entry", { number: index + 1 })}
          @click=${() => session.startCorrection(from + index)}>${play.entryPicture(step)}</button>`
      : [],
  );
  if (!buttons.length) return nothing;
  return html`<section class="strip corrections"><h2>${t("page.real.correct")}</h2>
    <div class="entries">${buttons}</div></section>`;
}

/** @param {RealSession} session @returns {{from: number, steps: Step[]}} */
function turnInSight(session) {
  const last = session.timeline.stopBefore(session.review?.count ?? 0) ?? 0;
  const all = turns(session, session.timeline.steps);
  return all.findLast(({ from }) => from <= last) ?? { from: 0, steps: [] };
}
