// The first page's list of tournaments, and the way to open one.

import { can } from "../../client/abilities.js";
import { GAMES } from "../../games/index.js";
import { savedTournaments } from "../../storage/saved_tournaments.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {ReturnType<typeof savedTournaments>[number]} tournament */
function row({ id, name, game, status, is_waiting }) {
  const state = is_waiting ? "page.status.round" : `page.home.tournament.${status}`;
  return html`<li><a href="#/tournament/${id}">
    <span class="saved-game"><b dir="auto">${name}</b> <time>${t(`${game}.name`)}</time></span>
    <span class="saved-state ${is_waiting ? "running" : ""}">${t(state)}</span>
  </a></li>`;
}

export function tournamentList() {
  if (!can.holdTournaments) return nothing;
  const rows = savedTournaments()
    .filter(({ game }) => game in GAMES)
    .sort((one, other) => Number(other.is_waiting ?? false) - Number(one.is_waiting ?? false))
    .map(row);
  return html`<section class="game-list" aria-labelledby="tournaments-title">
    <h2 id="tournaments-title">${t("page.tournament.title")}</h2>
    ${rows.length ? html`<ul>${rows}</ul>` : nothing}
    <p><a class="button" data-action="new-tournament" href="#/tournament/new"
      >${icon("crown")}${t("page.tournament.new")}</a></p>
  </section>`;
}
