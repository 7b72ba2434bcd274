// The standings, and how they are worked out.

/** @import { Standing } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { figure, fullName, leftWords } from "./words.js";

/** @param {LiveTournament} live @param {Standing[]} rows */
export function standingsTable(live, rows = live.now.standings) {
  const own = live.own.map(({ id }) => id);
  /** @param {Standing} row */
  function line({ player, rank, points, rivals_points, wins, margin }) {
    const hasWon = rank === 1 && live.now.status === "over";
    return html`<tr class="${hasWon ? "winner" : ""} ${own.includes(player) ? "own" : ""}">
      <td>${rank}</td>
      <th scope="row"><span>${fullName(live, player)}${leftWords(live.entrant(player))}</span></th>
      <td class="total">${figure(points)}</td>
      <td>${rivals_points.toFixed(1)}</td><td>${wins}</td>
      <td>${margin > 0 ? "+" : ""}${figure(Math.round(10 * margin) / 10)}</td>
    </tr>`;
  }
  const headings = [
    t("page.tournament.points"),
    t("page.tournament.rivals"),
    t("page.tournament.wins"),
    t("page.tournament.margin"),
  ];
  return html`<table class="sheet standings">
    <thead><tr>
      <th scope="col"><span class="unseen">${t("page.tournament.rank")}</span></th>
      <th scope="col"><span class="unseen">${t("page.friends.name")}</span></th>
      ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}

export const scoringNote = () => html`
  <p class="note">${t("page.tournament.points_note")}</p>
  <p class="note">${t("page.tournament.ties_note")}</p>`;

/** Before the first round. @param {LiveTournament} live */
export function entrantList(live) {
  const names = live.now.standings.map(({ player }) => html`<li>${fullName(live, player)}</li>`);
  return html`<h2>${t("page.tournament.entrants", { count: names.length })}</h2>
    <ul class="entrants">${names}</ul>`;
}
