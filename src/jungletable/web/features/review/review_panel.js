// The review beside the board: the graph, the costliest decisions, and luck against choices.

/** @import { StudySession } from "../../table/session/study_session.js" */
/** @import { Review } from "./review.js" */
import { button, errorLine } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { badge, SEATS } from "../../ui/seats.js";
import { listed, number, percent, t } from "../../ui/text/messages.js";
import { html, nothing, svg } from "../../vendor/lit.js";

const [WIDTH, HEIGHT] = [300, 90];
const COSTLIEST = 8;

/** @param {number} share */
const points = (share) => (share >= 0.005 ? "+" : "") + number(Math.round(100 * share) || 0);

/** @param {Review} review @param {StudySession} session @param {number | undefined} at in the game's own line
 * @param {(count: number) => void} look */
export function reviewPanel(review, session, at, look) {
  const { outline, decisions, isRunning, error } = review;
  const count = outline?.count ?? 0;
  function restart() {
    review.start();
    redraw();
  }
  const progress = html`<div class="progress-row">
    <progress max=${count || 1} value=${decisions.size} aria-label=${t("page.study.review")}></progress>
    <span>${decisions.size}/${count}</span>
    ${
      isRunning
        ? button(t("page.study.stop"), () => review.stop(), { name: "stop" })
        : button(t("page.study.restart"), restart, { name: "restart" })
    }</div>`;
  const isDone = outline && !isRunning && decisions.size === count;
  const rows = costliest(review, session).map(
    ({ index, seat, loss, verdict }) => html`<li>
      <button type="button" data-decision=${index} aria-current=${index === at} @click=${() => look(index)}>
        ${badge(seat)}<bdi>${session.name(seat)}</bdi>
        <small>${t("page.study.round", { number: roundOf(review, session, index) })}</small>
        <b class=${verdict}>${t(`study.verdict.${verdict}`)} ${points(-loss)}</b>
      </button></li>`,
  );
  return html`
    <div class="review" tabindex="0" data-done=${Boolean(isDone)}>
      ${errorLine(error)}
      ${outline?.graph.length ? graph(review, session, at, look) : nothing}
      ${isDone ? nothing : progress}
      ${outline ? html`<h2>${t("page.study.costliest")}</h2>` : nothing}
      ${rows.length ? html`<ul class="errors">${rows}</ul>` : nothing}
      ${isDone && !rows.length ? html`<p class="note">${t("page.study.no_errors")}</p>` : nothing}
      ${outline ? sums(review, session, outline.luck) : nothing}
      ${outline?.guessed ? html`<p class="note">${t("study.note.guessed")}</p>` : nothing}
    </div>`;
}

/** People's decisions come before those of bots. @param {Review} review @param {StudySession} session */
function costliest({ errors }, { tags }) {
  const byBot = (/** @type {{seat: number}} */ { seat }) => Number(Boolean(tags[seat]));
  return errors.sort((one, other) => byBot(one) - byBot(other)).slice(0, COSTLIEST);
}

/** @param {Review} review @param {StudySession} session @param {number} index among the steps */
function roundOf({ steps }, { game, table }, index) {
  const upTo = steps.slice(0, index + 1);
  // The rolls for the first turn lead to no move.
  const turns = upTo.filter(
    (step, at) => game.startsTurn(step) && upTo.slice(at, at + 2).some(game.isMove),
  );
  return Math.max(1, Math.ceil(turns.length / table.scores.length));
}

/** @param {Review} review @param {StudySession} session @param {number[]} luck */
function sums({ errors }, session, luck) {
  const rows = luck.map((share, seat) => {
    const lost = errors.reduce((sum, one) => sum + (one.seat === seat ? one.loss : 0), 0);
    return html`<tr>
      <th scope="row"><span>${badge(seat)}<bdi>${session.name(seat)}</bdi></span></th>
      <td>${points(share)}</td><td>${points(-lost)}</td>
    </tr>`;
  });
  return html`
    <table class="sheet">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("page.table.seats")}</span></th>
        <th scope="col">${t("page.study.luck")}</th><th scope="col">${t("page.study.choices")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="note">${t("page.study.sums_note")}</p>`;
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
  const marks = costliest(review, session).map(
    ({ index, seat, chances }) => svg`
      <circle cx=${x(placeOf(index + 1))} cy=${y(chances[seat])} r="3.5" fill=${SEATS[seat].fill} />`,
  );
  /** @param {MouseEvent} event */
  function seek(event) {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const place = Math.round(((event.x - box.x) / box.width) * graph.length);
    look(graph[place]?.index ?? graph[graph.length - 1].index + 1);
  }
  // At a mistake it stands after the move, so that it agrees with the figure beside the board.
  const here = at === undefined ? undefined : placeOf(decisions.get(at)?.verdict ? at + 1 : at);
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
