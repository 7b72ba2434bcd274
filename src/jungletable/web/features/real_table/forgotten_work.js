// The dialog that says who forgot to work, in one of the last turns.

/** @import { RealSession } from "../../table/session/real_session.js" */
/** @import { Entry } from "../../table/types.js" */
import { turns } from "../../table/panels/move_log.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { badge, brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

const ROUNDS = 2;

/** The latest first. @param {RealSession} session @param {Entry} play */
export function recentWork(session, play) {
  const recent = turns(session, session.steps).slice(-ROUNDS * session.table.seats.length);
  return recent.toReversed().flatMap(({ from, steps }) => {
    const done = play.workIn?.(steps).filter(({ seat }) => !session.botSeats.includes(seat));
    return done?.length ? { at: from, mover: steps[0].events[0].seat ?? 0, done } : [];
  });
}

/** @param {RealSession} session @param {Entry} play */
export function openForgotten(session, play) {
  /** @param {number} at @param {{seat: number, words: string}} work */
  function choice(at, { seat, words }) {
    function choose() {
      closeDialog();
      session.setForgotten(at, seat, Boolean(words));
    }
    const name = session.name(seat);
    return html`<button type="button" class="button option" data-action="forget" data-seat=${seat} @click=${choose}>
      ${badge(seat)}<span>${words ? t("page.cacao.gains", { name, gains: words }) : t("page.real.worked_after_all", { name })}</span>
    </button>`;
  }
  const listed = recentWork(session, play).map(
    ({ at, mover, done }, index) => html`<section class="forgotten">
      <h3>${t(index ? "page.real.turn_of" : "page.real.latest_turn_of", { name: brief(session.name(mover)) })}</h3>
      ${done.map((work) => choice(at, work))}
    </section>`,
  );
  openDialog(() => ({
    title: t("page.real.forgot"),
    body: html`<p class="note">${t("page.real.forgot_note")}</p>${listed}`,
  }));
}
