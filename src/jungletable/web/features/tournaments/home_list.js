// This browser's tournaments as rows. Play lists the running ones, and Me the others.

import { GAMES } from "../../games/index.js";
import { savedTournaments } from "../../storage/saved_tournaments.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {ReturnType<typeof savedTournaments>[number]} tournament */
function row({ id, name, game, status, is_waiting }) {
  const state = is_waiting ? "page.status.round" : `page.home.tournament.${status}`;
  return html`<li class="card"><a href="#/tournament/${id}"><span class="game-row">
    <span class="saved-game"><b dir="auto">${name}</b> <time>${t(`${game}.name`)}</time></span>
    <span class="saved-state ${is_waiting ? "running" : ""}">${t(state)}</span>
  </span></a></li>`;
}

/** @param {boolean} areOver */
export function tournamentRows(areOver) {
  const rows = savedTournaments()
    .filter(({ game, status }) => game in GAMES && (status === "over") === areOver)
    .sort((one, other) => Number(other.is_waiting ?? false) - Number(one.is_waiting ?? false))
    .map(row);
  if (!rows.length) return nothing;
  return html`<ul class="game-list tournaments" aria-label=${t("page.tournament.title")}>${rows}</ul>`;
}
