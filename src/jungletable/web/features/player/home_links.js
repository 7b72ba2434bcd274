// The ways from the first page to the player's screen and the leaderboard.

/** @import { Catalogue } from "../../client/types.js" */
import { can } from "../../client/abilities.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer } from "../../storage/player.js";
import { iconLink } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

export const playerIcon = () =>
  can.signIn
    ? html`<span class=${currentPlayer() ? "signed-in" : ""}>
        ${iconLink("person", t("page.player.title"), "#/player")}</span>`
    : nothing;

/** @param {Catalogue} catalogue */
export const leaderboardLink = ({ leaderboard }) =>
  leaderboard
    ? html`<a class="button" data-action="leaderboard" href="#/leaderboard/${Object.keys(GAMES)[0]}"
        >${icon("crown")}<span>${t("page.player.leaderboard")}</span></a>`
    : nothing;

/** @param {Catalogue} catalogue */
export function playerSection(catalogue) {
  const name = currentPlayer()?.name;
  if (!can.signIn) return nothing;
  return html`
    <section class="player-links" aria-labelledby="player-title">
      <h2 id="player-title">${t("page.player.title")}</h2>
      ${name ? nothing : html`<p>${t("page.player.become_note")}</p>`}
      <div class="button-row">
        <a class="button" data-action="player" href="#/player"
          >${icon("person")}<bdi>${name ?? t("page.player.become")}</bdi></a>
        ${leaderboardLink(catalogue)}
      </div>
    </section>`;
}
