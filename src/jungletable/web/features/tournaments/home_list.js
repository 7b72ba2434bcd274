// The first page's list of tournaments, and the way to open one.

import { hasServer } from "../../client/app_info.js";
import { fetchOwnTournaments } from "../../client/tournaments.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer } from "../../storage/player.js";
import { savedTournaments, saveTournament } from "../../storage/saved_tournaments.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** Adds those that the player has entered on any device. */
export async function loadOwnTournaments() {
  if (!currentPlayer()) return;
  const { tournaments } = await fetchOwnTournaments();
  tournaments.toReversed().forEach(saveTournament);
  redraw();
}

export function tournamentList() {
  if (!hasServer) return nothing;
  const rows = savedTournaments()
    .filter(({ game }) => game in GAMES)
    .map(
      ({ id, name, game, status }) => html`<li><a href="#/tournament/${id}">
        <span class="saved-game"><b dir="auto">${name}</b> <time>${t(`${game}.name`)}</time></span>
        <span class="saved-state ${status === "over" ? "" : "running"}"
          >${status === "over" ? t("page.tournament.over") : t("page.tournament.under_way")}</span>
      </a></li>`,
    );
  return html`<section class="game-list" aria-labelledby="tournaments-title">
    <h2 id="tournaments-title">${t("page.tournament.title")}</h2>
    ${rows.length ? html`<ul>${rows}</ul>` : nothing}
    <p><a class="button" data-action="new-tournament" href="#/tournament/new"
      >${icon("crown")}${t("page.tournament.new")}</a></p>
  </section>`;
}
