// The first page: the games, and this browser's tables.

/** @import { Catalogue } from "../../client/types.js" */
import { can, onlineAddress } from "../../client/abilities.js";
import { GAMES } from "../../games/index.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { button, fileButton, iconButton, select } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { icon } from "../../ui/icons.js";
import { openDialog, redraw, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { receivedInvitations, recentRivals } from "../invitations/invitations.js";
import { playerIcon, playerSection } from "../player/home_links.js";
import { recoveryOffer } from "../player/recovery_offer.js";
import { languageButton, settingsForm } from "../settings/settings_form.js";
import {
  friendsPlan,
  kindName,
  lastPlan,
  openRecord,
  openSetup,
  usualPlan,
} from "../setup/setup_dialog.js";
import { startTable } from "../setup/start_table.js";
import { studyLinks } from "../study_common/links.js";
import { tournamentList } from "../tournaments/home_list.js";
import { LobbyList } from "./lobby.js";
import { followNews } from "./news_poll.js";
import { SavedGames } from "./saved_games.js";
import { Suggestions } from "./suggestions.js";

/** What the built app adds to this page. The plain page loads none of that code.
 * @type {Record<"notice" | "section", () => unknown>} */
export const appParts = { notice: () => nothing, section: () => nothing };

/** @param {Catalogue} catalogue */
export function homeScreen(catalogue) {
  const [lobby, saved] = [new LobbyList(catalogue), new SavedGames()];
  const suggestions = new Suggestions(catalogue);
  const leaving = new AbortController();
  return {
    draw: () => page(catalogue, lobby, saved, suggestions),
    opened: () => followNews(leaving.signal),
    close() {
      leaving.abort();
      lobby.close();
    },
    drawn() {
      document.title = (saved.isDue ? `${t("page.prompt.you")} · ` : "") + t("page.title");
    },
  };
}

/** @param {Catalogue} catalogue @param {LobbyList} lobby @param {SavedGames} saved
 * @param {Suggestions} suggestions */
const page = (catalogue, lobby, saved, suggestions) => html`
    <div class="home">
      <header>
        <img src="icon.svg" alt="" width="44" height="44">
        <h1>${t("page.title")}</h1>
        ${languageButton()}
        ${playerIcon()}
        ${iconButton("settings", t("page.settings.title"), openSettings)}
      </header>
      <main>
        ${appParts.notice()}${recoveryOffer()}
        ${suggestions.draw()}${receivedInvitations()}
        ${saved.running.length ? saved.drawRunning() : html`<p class="tagline">${can.playOnline ? t("page.home.tagline") : t("page.home.tagline_app")}</p>`}
        <div class="game-cards">${Object.keys(GAMES).map((game) => gameCard(catalogue, game))}</div>
        ${recentRivals(catalogue)}
        ${lobby.draw()}
        ${saved.drawEnded(recordButton(catalogue))}
        ${playerSection(catalogue)}
        ${tournamentList()}
        ${studies()}
        ${appParts.section()}
      </main>
      <footer>${t("page.home.credit")}</footer>
    </div>`;

const studies = () => html`
  <section class="studies" aria-labelledby="studies-title">
    <h2 id="studies-title">${t("page.study.title")}</h2>
    <div class="game-cards">
      ${Object.keys(GAMES).map(
        (game) =>
          html`<div><h3>${t(`${game}.name`)}</h3><div class="study-links">${studyLinks(game)}</div></div>`,
      )}
    </div>
  </section>`;

const openSettings = () =>
  openDialog(() => ({ title: t("page.settings.title"), body: settingsForm() }));

const explainServer = () =>
  openDialog(() => ({
    title: t("page.friends.play"),
    body: html`<p>${t("page.home.needs_server")}</p>
      <p>${onlineAddress ? t("page.home.other_server") : t("page.home.no_server")}</p>`,
    actions:
      onlineAddress &&
      html`<a class="button primary" href=${onlineAddress}>${t("page.home.go_to_server")}</a>`,
  }));

/** @param {Catalogue} catalogue @param {string} game */
function gameCard(catalogue, game) {
  const { players, usual_players } = catalogue.games[game];
  const play = () => startTable(usualPlan(catalogue, game)).catch(whileHere(showError));
  const setUp = () => openSetup(catalogue, lastPlan(catalogue, game));
  const invite = () =>
    can.playOnline ? openSetup(catalogue, friendsPlan(catalogue, game)) : explainServer();
  /** @param {string} level */
  function chooseLevel(level) {
    changeSettings({ level });
    redraw();
  }
  const levels = catalogue.levels.map((level) => [level, kindName(level)]);
  return html`
    <section class="game-card" data-game=${game} aria-labelledby="name-${game}">
      ${GAMES[game].cover()}
      <div class="game-words">
        <h2 id="name-${game}">${t(`${game}.name`)}</h2>
        <span>${t("page.home.players", { least: players[0], most: players.at(-1) })}</span>
        <a class="new-here" href="#/learn/${game}">${t("page.study.new_here")}${icon("next")}</a>
        <p>${GAMES[game].blurb()}</p>
      </div>
      <div class="game-start">
        ${button(t("page.home.play", { bots: usual_players - 1 }), play, { primary: true, name: "play" })}
        ${select(t("page.home.level"), levels, settings.level, chooseLevel)}
        ${button(t("page.friends.play"), invite, { icon: "people", name: "friends" })}
        ${button(t("page.home.set_up"), setUp, { name: "set-up" })}
      </div>
    </section>`;
}

/** @param {Catalogue} catalogue */
const recordButton = (catalogue) =>
  fileButton(t("page.home.open_record"), "record-file", (file) => openRecord(catalogue, file));
