// The score part by part, the temples, the water track, and the turns and tiles that are left.

/** @import { CacaoSession, Details } from "../types.js" */
import { openDialog } from "../../../ui/screen.js";
import { badge } from "../../../ui/seats.js";
import { number, percent, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { belongings } from "../modules/supply.js";

/** In the order in which they are counted. */
const PARTS = ["gold", "temples", "water", "sun", "huts", "masks", "gems"];
const ROOMY_PARTS = 4; // more of them leave no room for their names on a phone

/** The parts of this game's score. Gem mines may have taken the temples' place.
 * @param {Details} details */
export function partsOf({ parts, temples }) {
  const [own] = parts;
  const isPaid = parts.some((part) => part.temples); // the score pad has no board
  const hasTemples = !("gems" in own) || Object.keys(temples).length > 0 || isPaid;
  return PARTS.filter((part) => part in own && (part !== "temples" || hasTemples));
}

/**
 * @typedef {object} Scored a game on the screen, or one on the score pad
 * @property {{position: {seats: {cacao: number}[]}, details: Details, scores: number[]}} frame
 * @property {(seat: number) => string} name
 * @property {string} mode
 * @property {{winners: number[] | null, places?: number[] | null, resigned?: number[], absent?: number[], is_ruled?: boolean}} table
 */

/** The seats, from first place to last. @param {Scored} session */
function ranked({ frame: { scores, position }, mode, table: { places } }) {
  if (mode === "over" && places) return [...scores.keys()].sort((a, b) => places[a] - places[b]);
  const { seats } = position;
  return [...scores.keys()].sort(
    (a, b) => scores[b] - scores[a] || seats[b].cacao - seats[a].cacao,
  );
}

/** @param {Scored} session */
const winnersOf = (session) => (session.mode === "over" && session.table.winners) || [];

/** @param {Scored} session @param {number} [counted] how many parts, while the count goes on */
export function scoreTable(session, counted) {
  const { details, scores } = session.frame;
  const isDone = counted === undefined;
  const all = partsOf(details);
  const shown = all.slice(0, counted);
  /** @param {string} part */
  const kind = (part) => (!isDone && part === shown.at(-1) ? "counting" : "");
  /** @param {number} seat */
  function row(seat) {
    const parts = details.parts[seat];
    const total = shown.reduce((sum, part) => sum + parts[part], 0);
    return html`
      <tr class=${isDone && winnersOf(session).includes(seat) ? "winner" : ""}>
        <th scope="row"><span>${badge(seat)}<bdi>${session.name(seat)}</bdi></span></th>
        ${all.map((part) => html`<td class=${kind(part)}>${shown.includes(part) ? html`<span>${number(parts[part])}</span>` : nothing}</td>`)}
        <td class="total">${number(total)}</td>
      </tr>`;
  }
  return html`
    <table class="sheet ${all.length > ROOMY_PARTS ? "crowded" : ""}">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("page.table.seats")}</span></th>
        ${all.map((part) => html`<th scope="col" class=${kind(part)}>${goodIcon(part)}<span class="part">${t(`page.cacao.part.${part}`)}</span></th>`)}
        <th scope="col">${t("page.cacao.total")}</th>
      </tr></thead>
      <tbody>${(isDone ? ranked(session) : [...scores.keys()]).map(row)}</tbody>
    </table>`;
}

/** @param {Scored} session @param {number} [counted] how many parts, while the count goes on */
export function scoreSheet(session, counted) {
  const { position, scores } = session.frame;
  const [order, winners] = [ranked(session), winnersOf(session)];
  const stores = order.map(
    (
      seat,
    ) => html`<span class="gain-row">${badge(seat)}<span class="unseen">${session.name(seat)}</span>
      ${position.seats[seat].cacao}${goodIcon("cacao")}</span>`,
  );
  const isTied =
    winners.length &&
    !session.table.is_ruled &&
    ![session.table.resigned, session.table.absent].some((out) => out?.includes(order[1])) &&
    scores[order[0]] === scores[order[1]];
  const tie = winners.length > 1 ? t("page.cacao.tie_shared") : t("page.cacao.tie_broken");
  return html`
    ${scoreTable(session, counted)}
    <p class="tie-break ${counted === undefined ? "" : "held-back"}">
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

/** @param {string[]} names @returns {[name: string, count: number][]} */
const tally = (names) =>
  [...new Set(names)].map((name) => [name, names.filter((other) => other === name).length]);

/** The likeliest first. @param {string[]} pile */
const odds = (pile) => html`
  <ul class="counted odds">
    ${tally(pile)
      .sort((one, other) => other[1] - one[1])
      .map(
        ([tile, count]) => html`<li title=${t(`cacao.tile.${tile}`)}>
          ${tileIcon(jungleTile(tile))}<span class="unseen">${t(`cacao.tile.${tile}`)}</span>
          <b>${percent(count / pile.length)}</b><small>×${count}</small>
        </li>`,
      )}
  </ul>`;

/** @param {number} seat @param {string[]} tiles */
const workerTiles = (seat, tiles) => html`
  <ul class="counted">
    ${tally(tiles.toSorted()).map(
      ([edges, count]) => html`<li title=${shapeName(edges)}>
        ${tileIcon(workerTile({ seat, edges }))}<span class="unseen">${shapeName(edges)}</span>×${count}
      </li>`,
    )}
  </ul>`;

/** Hand and deck together, which anyone can work out from the tiles that were played.
 * @param {CacaoSession} session */
function unplayed(session) {
  const seats = session.frame.position.seats.map(({ unseen, hand = [], deck = [] }, seat) => {
    const tiles = unseen ?? [...hand, ...deck];
    return html`<span class="gain-row" data-unplayed=${seat}>
        ${badge(seat)}<span class="unseen">${session.name(seat)}</span><b>${tiles.length}</b></span>
      <div>${tiles.length ? workerTiles(seat, tiles) : nothing}</div>`;
  });
  return html`<h3>${t("page.cacao.unplayed")}</h3><div class="unplayed">${seats}</div>`;
}

/** Every step's value, with the carriers that stand on it. @param {CacaoSession} session */
function waterTrack(session) {
  const { position, details } = session.frame;
  /** @param {number} step */
  const carriers = (step) =>
    position.seats.map(({ water }, seat) =>
      water === step
        ? html`${badge(seat)}<span class="unseen">${session.name(seat)}</span>`
        : nothing,
    );
  return html`
    <h3>${t("page.cacao.water_track")}</h3>
    <ol class="water-track">
      ${details.water_values.map((value, step) => html`<li><b>${number(value)}</b><span>${carriers(step)}</span></li>`)}
    </ol>`;
}

/** @param {CacaoSession} session @param {number} [tapped] the seat whose belongings come first */
export const openStandings = (session, tapped) =>
  openDialog(() => {
    const { pile, seats } = session.frame.position;
    const seat = session.viewer;
    const deck = (seat !== null && seats[seat].deck) || [];
    return {
      title: t("page.cacao.standings"),
      body: html`
        ${tapped === undefined ? nothing : belongings(session, tapped)}
        <div class="counting-aid">
          <div>${unplayed(session)}</div>
          <div>
            <h3>${t("page.cacao.pile", { count: pile.length })} <small>${pile.length ? t("page.cacao.odds") : ""}</small></h3>
            ${pile.length ? odds(pile) : nothing}
            ${waterTrack(session)}
          </div>
        </div>
        ${deck.length ? html`<h3>${t("page.cacao.deck")}</h3>${workerTiles(seat ?? 0, deck)}` : nothing}
        <h3>${t("page.cacao.if_ended")}</h3>
        ${scoreSheet(session)}
        ${seats.map((_, other) => (other === tapped ? nothing : belongings(session, other)))}`,
    };
  });
