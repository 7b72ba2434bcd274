// The move log, and the buttons that step through it.

/** @import { Step } from "../../client/types.js" */
/** @import { GameSession } from "../types.js" */
import { settings } from "../../storage/settings.js";
import { iconButton } from "../../ui/controls.js";
import { badge } from "../../ui/seats.js";
import { hasText, sentences, t } from "../../ui/text/messages.js";
import { guard, html } from "../../vendor/lit.js";

/** @param {GameSession} session @param {Step} step */
export function stepWords(session, step, isSpoken = false) {
  if (session.table.real && !session.game.isMove(step)) return enteredWords(session, step);
  const lines = session.game.logEvents(step).flatMap((event) => {
    const { game } = session.table;
    const seen = `page.seen.${game}_${event.type}`;
    const precise = `${game}.event.${event.type}`;
    const key = (isSpoken ? [precise, seen] : [seen, precise]).find(hasText);
    if (!key) return [];
    return t(key, { ...event, name: event.seat === undefined ? "" : session.name(event.seat) });
  });
  return step.late ? [t("page.friends.late"), ...lines] : lines;
}

/** At a real table the log also tells what chance brought, so that it can be checked.
 * @param {GameSession} session @param {Step} step */
function enteredWords({ game }, step) {
  return game.isCorrectable(step)
    ? [t("page.study.sentence", { words: game.chanceWords(step.events[0]) })]
    : [];
}

/** @param {GameSession} session @param {Step[]} steps */
export function turns(session, steps) {
  /** @type {{from: number, steps: Step[]}[]} */
  const found = [];
  for (const [from, step] of steps.entries()) {
    if (session.game.startsTurn(step) || !found.length) found.push({ from, steps: [] });
    found[found.length - 1].steps.push(step);
  }
  return found;
}

/** What has happened in the turn on the screen. @param {GameSession} session */
export function latestWords(session) {
  const { steps } = session;
  const end = session.review ? steps.findLastIndex(session.game.isMove) + 1 : steps.length;
  const turn = turns(session, steps.slice(0, end)).at(-1);
  return sentences((turn?.steps ?? []).flatMap((step) => stepWords(session, step)));
}

/** @param {GameSession} session */
function entries(session) {
  const { timeline, review, game } = session;
  const marked = review ? (timeline.stopBefore(review.count) ?? -1) : -1;
  return turns(session, timeline.steps.slice(0, session.shown)).map(({ from, steps }) => {
    const isMarked = from <= marked && marked < from + steps.length;
    const draw = () => {
      const lines = steps.flatMap((step) => stepWords(session, step));
      if (!lines.length) return "";
      const seat = game.startsTurn(steps[0]) ? steps[0].events[0].seat : undefined;
      const look = () => session.lookAt(from + steps.findLastIndex(game.isMove) + 1);
      return html`<li>
        <button type="button" tabindex="-1" aria-current=${isMarked} @click=${look}>
          ${seat === undefined ? html`<span class="badge"></span>` : badge(seat)}
          <span>${lines.map((line) => html`<span>${line} </span>`)}</span>
        </button>
      </li>`;
    };
    return guard([steps.at(-1), isMarked, settings.language], draw);
  });
}

/** @param {GameSession} session */
export const moveLog = (session) => html`
  <section class="move-log" aria-labelledby="move-log-title">
    <h2 id="move-log-title">${t("page.log.title")}</h2>
    ${moveList(session)}${stepper(session)}
  </section>`;

/** @param {GameSession} session */
export function moveList(session) {
  const { timeline, shown, review } = session;
  return html`<ol tabindex="0" aria-label=${t("page.log.title")}>
    ${guard([timeline.steps, shown, review, settings.language], () => entries(session))}
  </ol>`;
}

/** @param {GameSession} session */
export function stepper(session) {
  const { timeline, shown, review } = session;
  const isFirst = timeline.stopBefore(review?.count ?? shown) === undefined;
  return html`<div class="stepper">
    ${iconButton("first", t("page.log.first"), () => session.lookAt(0), isFirst)}
    ${iconButton("previous", t("page.log.previous"), () => session.step(-1), isFirst)}
    ${iconButton("next", t("page.log.next"), () => session.step(1), !review)}
    ${iconButton("last", t("page.log.last"), () => session.lookAt(shown), !review)}
  </div>`;
}

/** Keeps the newest entry in sight, or the one being looked at. */
export function scrollMoveLog() {
  const list = document.querySelector(".move-log ol");
  const marked = list?.querySelector("[aria-current=true]");
  if (marked) marked.scrollIntoView({ block: "nearest" });
  else list?.scrollTo(0, list.scrollHeight);
}
