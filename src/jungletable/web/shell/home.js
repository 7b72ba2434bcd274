// The first page: the games, and this browser's tables.

/** @import { Catalogue } from "./types.js" */
/** @import { SavedTable } from "./saved.js" */
import { Lobby } from "../friends/lobby.js";
import { studyLinks } from "../study/links.js";
import { html, nothing } from "../vendor/lit.js";
import { reason } from "./api.js";
import { button, fileButton, iconButton, select } from "./controls.js";
import { GAMES } from "./games.js";
import { icon } from "./icons.js";
import { languageButton, preferences } from "./preferences.js";
import { forgetTable, savedTables } from "./saved.js";
import { closeDialog, openDialog, redraw } from "./screen.js";
import { seatName, seatNames } from "./seats.js";
import { changeSettings, settings } from "./settings.js";
import { friendsPlan, kindName, openRecord, openSetup, usualPlan } from "./setup.js";
import { startTable } from "./start.js";
import { listed, t } from "./text.js";

/** @param {Catalogue} catalogue */
export function homeScreen(catalogue) {
  const lobby = new Lobby(catalogue);
  return {
    draw: () => page(catalogue, lobby),
    close: () => lobby.close(),
    drawn() {
      const due = knownTables().some(isDue) ? `${t("page.dock.you")} · ` : "";
      document.title = due + t("page.title");
    },
  };
}

/** @param {Catalogue} catalogue @param {Lobby} lobby */
const page = (catalogue, lobby) => html`
    <div class="home">
      <header>
        <img src="icon.svg" alt="" width="44" height="44">
        <h1>${t("page.title")}</h1>
        ${languageButton()}
        ${iconButton("settings", t("page.settings.title"), openSettings)}
      </header>
      <main>
        ${greeting()}
        <div class="game-cards">${Object.keys(GAMES).map((game) => gameCard(catalogue, game))}</div>
        ${lobby.draw()}
        ${shelf(catalogue)}
        ${studies()}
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

/** The game last played, if it is still running, comes before anything else. */
function greeting() {
  const [latest] = knownTables();
  if (!latest || latest.winners) return html`<p class="tagline">${t("page.home.tagline")}</p>`;
  return html`<a class="button carry-on" href="#/table/${latest.id}">
    ${t("page.home.carry_on", { game: t(`${latest.game}.name`) })}${icon("next")}</a>`;
}

/** @param {SavedTable} table */
const isDue = (table) => Boolean(table.isOnline && table.isDue && !table.winners);

/** Those where others wait for this browser come first. */
const knownTables = () =>
  savedTables()
    .filter((table) => table.game in GAMES)
    .sort((one, other) => Number(isDue(other)) - Number(isDue(one)));

const openSettings = () =>
  openDialog(() => ({ title: t("page.settings.title"), body: preferences() }));

/** @param {unknown} error */
const showError = (error) =>
  openDialog(() => ({
    title: t("page.error.title"),
    body: html`<p role="alert">${reason(error)}</p>`,
  }));

/** @param {Catalogue} catalogue @param {string} game */
function gameCard(catalogue, game) {
  const { players, usual_players } = catalogue.games[game];
  const play = () => startTable(usualPlan(catalogue, game)).catch(showError);
  const setUp = () => openSetup(catalogue, usualPlan(catalogue, game));
  const invite = () => openSetup(catalogue, friendsPlan(catalogue, game));
  /** @param {string} level */
  function chooseLevel(level) {
    changeSettings({ level });
    redraw();
  }
  /** @type {[string, string][]} */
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
function shelf(catalogue) {
  const tables = knownTables();
  return html`
    <section class="shelf" aria-labelledby="shelf-title">
      <h2 id="shelf-title">${t("page.home.tables")}</h2>
      ${fileButton(t("page.home.open_record"), "record-file", (file) => openRecord(catalogue, file).catch(showError))}
      ${tables.length ? html`<ul>${tables.map(savedRow)}</ul>` : html`<p>${t("page.home.none")}</p>`}
    </section>`;
}

/** @param {SavedTable} table */
function savedRow(table) {
  const { id, game, seats, winners, touched } = table;
  const when = new Date(touched).toLocaleString(settings.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const names = listed((winners ?? []).map((seat) => seatName(seats, seat)));
  const isWaiting = table.isOnline && !table.isDue;
  const running = isDue(table) ? t("page.dock.you") : t("page.home.resume");
  const state = isWaiting ? t("page.friends.others_turn") : running;
  return html`<li>
    <a href="#/table/${id}">
      <span class="saved-game"><b>${t(`${game}.name`)}</b> <time>${when}</time></span>
      <span class="saved-state ${winners || isWaiting ? "" : "running"}">
        ${winners ? t("page.home.won", { names }) : state}
      </span>
      <span class="saved-seats">${seatNames(seats)}</span>
    </a>
    ${iconButton("remove", t("page.home.remove"), () => remove(table))}
  </li>`;
}

/** @param {SavedTable} table */
function remove({ id, winners }) {
  function forget() {
    forgetTable(id);
    closeDialog();
    redraw();
  }
  openDialog(() => ({
    title: t("page.home.remove"),
    body: html`<p>${t("page.home.remove_warning")}
      ${winners ? nothing : t("page.home.remove_unfinished")}</p>`,
    actions: html`
      ${button(t("page.cancel"), closeDialog)}
      ${button(t("page.home.remove"), forget, { primary: true, name: "forget" })}`,
  }));
}
