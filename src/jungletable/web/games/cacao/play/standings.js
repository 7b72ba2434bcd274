// The score part by part, the temples, and what is left in the pile.

/** @import { CacaoSession, Details } from "../types.js" */
import { openDialog } from "../../../ui/screen.js";
import { badge } from "../../../ui/seats.js";
import { number, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";

const PARTS = /** @type {const} */ (["gold", "temples", "sun", "water"]);

/**
 * @typedef {object} Scored a game on the screen, or one on the score pad
 * @property {{position: {seats: {cacao: number}[]}, details: Details, scores: number[]}} frame
 * @property {(seat: number) => string} name
 * @property {string} mode
 * @property {{winners: number[] | null}} table
 */

/** @param {Scored} session */
export function scoreSheet(session) {
  const { position, details, scores } = session.frame;
  const winners = (session.mode === "over" && session.table.winners) || [];
  const { seats } = position;
  const order = [...scores.keys()].sort(
    (a, b) => scores[b] - scores[a] || seats[b].cacao - seats[a].cacao,
  );
  const rows = order.map(
    (seat) => html`
      <tr class=${winners.includes(seat) ? "winner" : ""}>
        <th scope="row"><span>${badge(seat)}<bdi>${session.name(seat)}</bdi></span></th>
        ${PARTS.map((part) => html`<td>${number(details.parts[seat][part])}</td>`)}
        <td class="total">${number(scores[seat])}</td>
      </tr>`,
  );
  const stores = order.map(
    (
      seat,
    ) => html`<span class="gain-row">${badge(seat)}<span class="unseen">${session.name(seat)}</span>
      ${seats[seat].cacao}${goodIcon("cacao")}</span>`,
  );
  const isTied = winners.length && scores[order[0]] === scores[order[1]];
  const tie = winners.length > 1 ? t("page.cacao.tie_shared") : t("page.cacao.tie_broken");
  return html`
    <table class="sheet">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("page.table.seats")}</span></th>
        ${PARTS.map((part) => html`<th scope="col">${goodIcon(part)}${t(`page.cacao.part.${part}`)}</th>`)}
        <th scope="col">${t("page.cacao.total")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="tie-break">
      ${isTied ? html`<b>${tie}</b>` : html`<span class="note">${t("page.cacao.tie_rule")}</span>`}
      ${stores}
    </p>
    ${temples(session)}`;
}

/** @param {Scored} session */
function temples(session) {
  const rows = Object.values(session.frame.details.temples).map(({ workers, gold }, index) => {
    const seats = [...workers.keys()].filter((seat) => workers[seat]);
    const claims = seats
      .sort((a, b) => workers[b] - workers[a])
      .map((seat) => {
        const values = { name: session.name(seat), workers: workers[seat], gold: gold[seat] };
        return html`<span class="gain-row" role="img" aria-label=${t("page.cacao.claim", values)}>
          ${badge(seat)}${t("page.cacao.claim_short", values)}</span>`;
      });
    return html`<li><span>${goodIcon("temples")}${index + 1}</span><span>${claims}</span></li>`;
  });
  if (!rows.length) return nothing;
  return html`<h3>${t("page.cacao.part.temples")}</h3><ul class="temples">${rows}</ul>`;
}

/** @param {string[]} names @param {(name: string) => unknown} draw
 * @param {(name: string) => string} say */
const counted = (names, draw, say) => html`
  <ul class="counted">
    ${[...new Set(names)].map(
      (name) => html`<li title=${say(name)}>
        ${tileIcon(draw(name))}<span class="unseen">${say(name)}</span>
        ×${names.filter((other) => other === name).length}
      </li>`,
    )}
  </ul>`;

/** @param {CacaoSession} session */
export const openStandings = (session) =>
  openDialog(() => {
    const { pile, seats } = session.frame.position;
    const seat = session.viewer;
    const deck = (seat !== null && seats[seat].deck) || [];
    const ownTile = (/** @type {string} */ edges) => workerTile({ seat: seat ?? 0, edges });
    return {
      title: t("page.cacao.standings"),
      body: html`
        <h3>${t("page.cacao.if_ended")}</h3>
        ${scoreSheet(session)}
        <h3>${t("page.cacao.pile", { count: pile.length })}</h3>
        ${counted(pile, jungleTile, (tile) => t(`cacao.tile.${tile}`))}
        ${deck.length ? html`<h3>${t("page.cacao.deck")}</h3>${counted(deck, ownTile, shapeName)}` : nothing}`,
    };
  });
