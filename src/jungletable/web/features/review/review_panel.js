// The review beside the board: each player's accuracy, one player's costliest turns, and the graph.

/** @import { StudySession } from "../../table/session/study_session.js" */
/** @import { Review, Turn } from "./review.js" */
import { button, errorLine } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge, brief, SEATS } from "../../ui/seats.js";
import { listed, number, percent, signed, t, wholePercent } from "../../ui/text/messages.js";
import { html, nothing, svg } from "../../vendor/lit.js";
import { lessonLink, openPractice } from "./links.js";

const [WIDTH, HEIGHT] = [300, 90];
const COSTLIEST = 8;

/** A loss is rounded as the sentence about it is. @param {number} share */
const points = (share) => signed(Math.sign(share) * Math.round(100 * Math.abs(share)) || 0);

/** @param {Review} review @param {StudySession} session @param {number | undefined} at in the game's own line
 * @param {{look(count: number): void, start(depth?: number): void}} acts */
export function reviewPanel(review, session, at, { look, start }) {
  const { outline, isRunning, error } = review;
  const isDone = review.isWhole && !isRunning;
  const count = outline?.count ?? 0;
  const state =
    review.ahead && isRunning
      ? html`<p class="note" role="status">${t("page.review.queued", { count: review.ahead })}</p>`
      : html`<progress max=${count || 1} value=${review.received} aria-label=${t("page.study.review")}></progress>
      <span>${review.received}/${count}</span>`;
  const progress = html`<div class="progress-row">
    ${state}
    ${
      isRunning
        ? button(t("page.study.stop"), () => review.stop(), { name: "stop" })
        : button(t("page.study.restart"), () => start(), { name: "restart" })
    }</div>`;
  return html`
    <div class="review" tabindex="0" data-done=${isDone}>
      ${errorLine(error)}
      ${isDone ? nothing : progress}
      ${outline ? players(review, session, outline.luck) : nothing}
      ${isDone ? nextSteps(review, start) : nothing}
      ${outline ? costliest(review, session, at, look, isDone) : nothing}
      ${outline?.graph.length ? graph(review, session, at, look) : nothing}
      ${outline ? html`<p class="note">${t("page.study.sums_note")}</p>` : nothing}
      ${outline?.guessed ? html`<p class="note">${t("study.note.guessed")}</p>` : nothing}
    </div>`;
}

/** @param {Review} review @param {StudySession} session @param {number[]} luck */
function players(review, session, luck) {
  const rows = luck.map((share, seat) => {
    const lost = review.mistakes(seat).reduce((sum, turn) => sum + turn.loss, 0);
    const accuracy = review.accuracy(seat);
    function choose() {
      review.seat = seat;
      redraw();
    }
    return html`<tr>
      <th scope="row"><button type="button" data-player=${seat} aria-pressed=${seat === review.seat}
        title=${t("page.review.players")} @click=${choose}>${badge(seat)}<bdi>${session.name(seat)}</bdi></button></th>
      <td>${accuracy === undefined ? "–" : wholePercent(accuracy)}</td><td>${points(share)}</td>
      <td>${accuracy === undefined ? "–" : points(-lost)}</td>
    </tr>`;
  });
  return html`
    <table class="sheet">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("page.table.seats")}</span></th>
        <th scope="col">${t("page.review.accuracy")}</th>
        <th scope="col">${t("page.study.luck")}</th><th scope="col">${t("page.study.choices")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="note">${t("page.review.units")}</p>`;
}

/** @param {Turn} turn */
function cost({ loss, points: margin }) {
  const chance = loss >= 0.005 && t("page.review.chance", { chance: `${points(-loss)}%` });
  const rounded = Math.round(margin ?? 0);
  const lead = rounded && t("page.review.margin", { lead: number(-rounded) });
  return [chance, lead].filter(Boolean).map((words) => html`<span>${words}</span>`);
}

/** @param {Review} review @param {StudySession} session @param {number | undefined} at
 * @param {(count: number) => void} look @param {boolean} isDone */
function costliest(review, session, at, look, isDone) {
  const rows = review
    .mistakes()
    .slice(0, COSTLIEST)
    .map(
      (turn) => html`<li>
      <button type="button" data-decision=${turn.index} aria-current=${turn.index === at} @click=${() => look(turn.index)}>
        <small>${t("page.study.round", { number: review.roundOf(turn.index) })}</small>
        <span class=${turn.verdict}>${t(`study.verdict.${turn.verdict}`)}</span><b>${cost(turn)}</b>
      </button></li>`,
    );
  const isJudged = review.accuracy(review.seat) !== undefined;
  const none = isJudged ? t("page.review.no_errors") : t("page.review.no_turns");
  return html`
    <h2>${t("page.review.costliest", { name: brief(session.name(review.seat)) })}</h2>
    ${rows.length ? html`<ul class="errors">${rows}</ul>` : nothing}
    ${isDone && !rows.length ? html`<p class="note">${none}</p>` : nothing}`;
}

/** @param {Review} review @param {(depth?: number) => void} start */
function nextSteps(review, start) {
  const { nextDepth, weakness } = review;
  const practice = () => openPractice(review);
  return html`
    ${weakness ? html`<p class="weakness">${t("page.review.weakness")} ${lessonLink(review, weakness, false)}</p>` : nothing}
    <div class="button-row">
    ${review.mistakes().length ? button(t("page.review.practice"), practice, { primary: true, name: "practice" }) : nothing}
    ${nextDepth ? button(t("page.review.deeper"), () => start(nextDepth), { name: "deeper" }) : nothing}
  </div>`;
}

/** @param {Review} review @param {StudySession} session @param {number | undefined} at
 * @param {(count: number) => void} look */
function graph(review, session, at, look) {
  const { graph, decisions } = review;
  const players = graph[0].chances.length;
  const even = graph[0].chances.map(() => 1 / players);
  const chances = [even, ...graph.map((point) => point.chances)];
  const x = (/** @type {number} */ place) => (WIDTH * place) / graph.length;
  const y = (/** @type {number} */ chance) => HEIGHT * (1 - chance);
  const placeOf = (/** @type {number} */ count) =>
    graph.filter((point) => point.index < count).length;
  const lines = even.map((_, seat) => {
    const path = chances.map((all, place) => `${x(place).toFixed(1)},${y(all[seat]).toFixed(1)}`);
    return svg`<polyline points=${path.join(" ")} stroke=${SEATS[seat].shade} stroke-width="3" />
      <polyline points=${path.join(" ")} stroke=${SEATS[seat].fill} stroke-width="1.8" />`;
  });
  const marks = review
    .mistakes()
    .slice(0, COSTLIEST)
    .map(
      ({ index, seat, advice: [, played] }) => svg`
      <circle cx=${x(placeOf(index + 1))} cy=${y(played.chance)} r="3.5" fill=${SEATS[seat].fill} />`,
    );
  /** @param {MouseEvent} event */
  function seek(event) {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const place = Math.round(((event.x - box.x) / box.width) * graph.length);
    look(graph[place]?.index ?? graph[graph.length - 1].index + 1);
  }
  // At a mistake it stands after the move, so that it agrees with the figure beside the board.
  const here =
    at === undefined ? undefined : placeOf(decisions.get(at)?.turn?.verdict ? at + 1 : at);
  const now = chances[here ?? graph.length];
  const said = now.map((chance, seat) => `${session.name(seat)} ${percent(chance)}`);
  return html`
    <svg class="graph" viewBox="-4 -4 ${WIDTH + 8} ${HEIGHT + 8}" role="img" @click=${seek}
      aria-label="${t("page.study.graph")}: ${listed(said)}">
      <path class="grid" d="M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}" />
      <text x="12" y="9">100%</text><text x="10" y=${HEIGHT / 2 - 2}>50%</text>
      ${lines}${marks}
      ${here === undefined ? nothing : svg`<path class="here" d="M${x(here)} 0V${HEIGHT}" />`}
    </svg>
    <p class="now" aria-hidden="true"><small>${t("page.study.graph")}</small>
      ${now.map((chance, seat) => html`<span>${badge(seat)}${percent(chance)}</span>`)}</p>`;
}
