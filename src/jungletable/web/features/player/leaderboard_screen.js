// The best players of a game.

/** @import { RankedPlayer } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { fetchLeaderboard } from "../../client/players.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer } from "../../storage/player.js";
import { segments } from "../../ui/controls.js";
import { goInstead } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { playerPage } from "./page.js";
import { ratingOf } from "./ratings.js";

/** @param {string} game @returns {Promise<Screen>} */
export async function leaderboardScreen(game) {
  const { players, min_games: games } = await fetchLeaderboard(game);
  /** @returns {[string, string][]} */
  const choices = () => Object.keys(GAMES).map((name) => [name, t(`${name}.name`)]);
  const choose = (/** @type {string} */ name) => goInstead(`#/leaderboard/${name}`);
  return {
    draw: () =>
      playerPage(
        t("page.player.leaderboard"),
        html`<section>
          <div class="tabs">${segments(t("page.player.game"), choices(), game, choose)}</div>
          ${players.length ? table(players) : html`<p>${t("page.player.nobody_yet")}</p>`}
          <p class="note">${t("page.player.listed_after", { games })}</p>
          <p class="note">${t("page.player.deviation_note")}</p>
        </section>`,
      ),
  };
}

/** @param {RankedPlayer[]} players */
function table(players) {
  const own = currentPlayer()?.id;
  const rows = players.map(
    (player) => html`<tr class=${player.id === own ? "own" : ""}>
      <td>${1 + players.findIndex(({ rating }) => rating === player.rating)}</td>
      <th scope="row"><bdi>${player.name}</bdi></th>
      <td>${ratingOf(player)}</td>
      <td>${player.games}</td>
    </tr>`,
  );
  return html`<table class="leaderboard">
    <thead><tr>
      <th scope="col">${t("page.player.rank")}</th>
      <th scope="col">${t("page.player.title")}</th>
      <th scope="col">${t("page.player.rating")}</th>
      <th scope="col">${t("page.player.games")}</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
