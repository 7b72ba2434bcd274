// The two games on the first page. A newcomer is introduced to them, and then they shrink.

/** @import { Catalogue } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { rivalFor } from "../../storage/level.js";
import { attemptsIn } from "../../storage/puzzle_history.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { section } from "../frame/rows.js";
import { whenLoaded } from "./later.js";

/** @param {string} game */
const isKnown = (game) =>
  attemptsIn(game).length > 0 ||
  savedTables().some((table) => table.game === game && table.winners);

export const isNewcomer = () => !savedTables().length && !Object.keys(GAMES).some(isKnown);

/** @param {Catalogue} catalogue @param {boolean} mayLead whether no game waits to be played first */
export function gameCards(catalogue, mayLead) {
  const [games, isNew] = [Object.keys(GAMES), isNewcomer()];
  const latest = savedTables()[0]?.game ?? games[0];
  const cards = html`<div class="game-cards">
    ${games.map((game) => gameCard(catalogue, game, isNew, mayLead && game === latest))}</div>`;
  return isNew ? cards : section("new-game", t("page.home.new_game"), cards);
}

/** @param {Catalogue} catalogue @param {string} game @param {boolean} isNew @param {boolean} leads */
function gameCard(catalogue, game, isNew, leads) {
  const { players } = catalogue.games[game];
  const play = whenLoaded(({ playNow }) => playNow(catalogue, game));
  const setUp = whenLoaded(({ setUp }) => setUp(catalogue, game));
  const rivals = t("page.home.against", { level: rivalFor(game) });
  const about = html`<span>${t("page.home.players", { least: players[0], most: players.at(-1) })}</span>
    <p>${GAMES[game].blurb()}</p>`;
  const learn = html`<a class="button" data-action="learn" href="#/learn/${game}/next"
    >${icon("learn")}<span>${t("page.place.learn")}</span></a>`;
  return html`
    <section class="card game-card" data-game=${game} aria-labelledby="name-${game}">
      ${GAMES[game].cover()}
      <div class="game-words">
        <h2 id="name-${game}">${t(`${game}.name`)}</h2>
        ${isNew ? about : html`<p>${rivals}</p>`}
      </div>
      <div class="game-start">
        ${isNew ? learn : nothing}
        ${button(t("page.home.play"), play, { primary: leads, tonal: true, icon: "play", name: "play" })}
        <button type="button" class="button" data-action="set-up" aria-label=${t("page.home.set_up")}
          title=${t("page.home.set_up")} @click=${setUp}>${icon("settings")}</button>
      </div>
    </section>`;
}
