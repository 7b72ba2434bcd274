// Two games on one deal: their results, and the turn where they parted.

/** @import { Board, Frame, GameEvent } from "../../client/types.js" */
import { fetchBoard } from "../../client/study.js";
import { fetchRecordText } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { number, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { drawBlock } from "../rules/article.js";

/** @typedef {{scores: number[], places: number[]}} Result */
/** @typedef {Result & {name: string}} Compared */
/** @typedef {{frames: Frame[], events: GameEvent[]}} Turn */
/** @typedef {{round?: number, turns?: Turn[], isSame?: boolean}} Parting */

/** @param {number} seat @param {Result} result */
export const leadOf = (seat, { scores }) => scores[seat] - Math.max(...scores.toSpliced(seat, 1));

/** From the step at `from` to the end of its turn. @param {Board} board @param {number} from */
async function turnAt({ game, record, steps }, from) {
  const next = steps.findIndex((step, index) => index > from && GAMES[game].startsTurn(step));
  const to = next < 0 ? steps.length : next;
  const boards = [await fetchBoard({ record, at: from }), await fetchBoard({ record, at: to })];
  return {
    frames: boards.map(({ position, details, scores, to_move }) => ({
      position,
      details,
      scores,
      to_move,
    })),
    events: steps.slice(from, to).flatMap(({ events }) => events),
  };
}

/** @param {string} id of the player's table @param {number} seat @param {string} record of the other game
 * @returns {Promise<Parting>} */
export async function findParting(id, seat, record) {
  const own = await fetchBoard({ record: await fetchRecordText(id, []) });
  const [other, { steps }, game] = [await fetchBoard({ record }), own, GAMES[own.game]];
  const at = steps.findIndex(
    (step, index) => game.isMove(step) && step.move !== other.steps[index]?.move,
  );
  if (at < 0) return { isSame: steps.length === other.steps.length };
  if (steps[at].events[0].seat !== seat) return {}; // the rival is of another release
  const start = steps.findLastIndex((step, index) => index <= at && game.startsTurn(step));
  const from = game.isMove(steps[start]) ? start : at;
  const rounds = steps
    .slice(0, at + 1)
    .filter((step) => game.startsTurn(step) && step.events[0].seat === seat);
  const round = rounds.filter(({ events }) => events[0].type !== "opening_roll").length;
  return { round: Math.max(1, round), turns: [await turnAt(own, from), await turnAt(other, from)] };
}

/** @param {string} game @param {number} seat @param {Compared[]} results */
export function resultsTable(game, seat, results) {
  const hasPoints = Boolean(GAMES[game].partName);
  /** @param {Compared} result */
  const row = (result) => html`<tr><th scope="row"><bdi>${result.name}</bdi></th>
    <td>${t(`page.tournament.place.${result.places[seat]}`)}</td>
    ${hasPoints ? html`<td>${number(result.scores[seat])}</td><td><b>${signed(leadOf(seat, result))}</b></td>` : nothing}</tr>`;
  const heads = ["place", ...(hasPoints ? ["score", "lead"] : [])].map(
    (name) => html`<th scope="col">${t(`page.deals.${name}`)}</th>`,
  );
  return html`<table><thead><tr><td></td>${heads}</tr></thead><tbody>${results.map(row)}</tbody></table>`;
}

/** @param {string} game @param {string} id of the player's table @param {Parting} parting
 * @param {string} name of the other */
export function partingView(game, id, { round, turns, isSame }, name) {
  if (!turns) return isSame ? html`<p>${t("page.deals.same")}</p>` : nothing;
  const shown = [t("page.history.you"), name].map(
    (who, at) =>
      html`<h4><bdi>${who}</bdi></h4>${drawBlock(GAMES[game], { kind: "figure", html: "", ...turns[at] })}`,
  );
  return html`<div class="parting"><h3>${t("page.deals.parted", { round })}</h3>${shown}
    <a class="button" data-action="review" href="#/table/${id}/review">${t("page.study.review_game")}</a>
  </div>`;
}
