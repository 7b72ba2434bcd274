// One table of a round: who sits where, and its result.

/** @import { RoundTable, TableResult, TournamentRound } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { expectOwnToken } from "../../storage/pending_tokens.js";
import { badge } from "../../ui/seats.js";
import { listed, number, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { figure, fullName } from "./words.js";

/** @param {TournamentRound} round */
export const roundName = ({ number }) => t("page.tournament.round", { number });

/** @param {TournamentRound} round @param {RoundTable} table */
export const tableName = (round, table) =>
  t("page.tournament.table", { number: round.tables.indexOf(table) + 1 });

/** @param {TournamentRound} round @param {RoundTable} table @param {string} id of an entrant */
export const whereabouts = (round, table, id) =>
  `${tableName(round, table)} · ${t("page.tournament.seat", { number: table.players.indexOf(id) + 1 })}`;

/** Opens a table on screen, in this browser's seat if it has one there.
 * @param {LiveTournament} live @param {RoundTable} table @param {string} label
 * @param {{name: string, primary?: boolean, entrant?: string}} looks */
export function tableLink(live, table, label, { name, primary, entrant = live.ownAt(table) }) {
  function bringToken() {
    const token = live.linkToken(entrant);
    if (token) expectOwnToken(table.id, token);
  }
  return html`<a class="button ${primary ? "primary" : ""}" data-action=${name} href="#/table/${table.id}"
    @click=${bringToken}>${label}</a>`;
}

/** @param {LiveTournament} live @param {RoundTable} table */
function stateWords({ now }, { result, is_closed }) {
  if (!result && now.is_ended) return t("page.tournament.not_counted");
  if (!is_closed) return "";
  return result ? t("page.tournament.game_gone") : t("page.tournament.closed");
}

/** @param {number | null} place */
export const placeWords = (place) =>
  place ? t(`page.tournament.place.${place}`) : t("page.tournament.absent");

/** @param {LiveTournament} live @param {RoundTable} table @param {TableResult} result */
const earlierWords = (live, { players }, { places, scores }) =>
  listed(
    players.map((player, seat) =>
      [live.name(player), placeWords(places[seat]), scores && `(${number(scores[seat])})`]
        .filter(Boolean)
        .join(" "),
    ),
  );

/** @param {LiveTournament} live @param {RoundTable} table
 * @param {number[]} [scores] of a game that is running */
export function seatList(live, table, scores) {
  const { players, result } = table;
  const own = live.ownAt(table);
  const shown = result ? result.scores : scores;
  /** @param {number} seat */
  function score(seat) {
    if (result?.resigned.includes(seat))
      return html`<small>${t("page.tournament.resigned")}</small>`;
    return shown ? html`<small>${number(shown[seat])}</small>` : nothing;
  }
  /** @param {string} player @param {number} seat */
  const line = (player, seat) => html`
    <li class="${result?.places[seat] === 1 ? "won" : ""} ${player === own ? "own" : ""}">
      ${badge(seat)}${fullName(live, player)}
      ${result?.places[seat] === null ? nothing : score(seat)}
      ${result ? html`<span>${placeWords(result.places[seat])}</span><b>+${figure(result.points[seat])}</b>` : nothing}
    </li>`;
  return html`<ol class="table-seats">${players.map(line)}</ol>
    ${table.corrected.map(
      (earlier) =>
        html`<p class="note corrected">${t("page.tournament.corrected", {
          earlier: earlierWords(live, table, earlier),
        })}</p>`,
    )}`;
}

/** @param {LiveTournament} live @param {TournamentRound} round @param {RoundTable} table
 * @param {Markup} [more] @param {number[]} [scores] */
export const tableCard = (live, round, table, more = nothing, scores = undefined) => html`
  <li class="round-table" data-table=${table.id}>
    <h3>${tableName(round, table)}</h3>${seatList(live, table, scores)}
    ${stateWords(live, table) ? html`<p class="note ${table.result ? "" : "warning"}">${stateWords(live, table)}</p>` : nothing}${more}
  </li>`;
