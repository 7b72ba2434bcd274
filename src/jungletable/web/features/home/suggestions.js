// What the first page suggests to someone who has been here before.

/** @import { Catalogue, NextLevel } from "../../client/types.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Markup } from "../../ui/types.js" */
import { fetchNextLevel } from "../../client/history.js";
import { GAMES } from "../../games/index.js";
import { historySources } from "../../storage/finished_games.js";
import { currentPlayer } from "../../storage/player.js";
import { attemptsIn, dailyAddress, isDailyDone } from "../../storage/puzzle_history.js";
import { savedTables } from "../../storage/saved_tables.js";
import { changeSettings } from "../../storage/settings.js";
import { showError } from "../../ui/error_dialog.js";
import { icon } from "../../ui/icons.js";
import { redraw, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { dueTables } from "../friends/next_game.js";
import { usualPlan } from "../setup/setup_dialog.js";
import { startTable } from "../setup/start_table.js";

const SHOWN = 2; // so that they share one row on a phone
const RECENT = 20; // games, as in `club/history/progress.py`

/** @param {IconName} sign @param {string} title @param {string} note */
const words = (sign, title, note) =>
  html`${icon(sign)}<span><b>${title}</b><small>${note}</small></span>`;

const hasFinished = () => savedTables().some(({ winners }) => winners);

export class Suggestions {
  /** @type {NextLevel | null} */
  #nextLevel = null;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    if (currentPlayer() || hasFinished()) this.#findNextLevel().catch(() => {});
  }

  async #findNextLevel() {
    this.#nextLevel = await fetchNextLevel(await historySources(RECENT));
    redraw();
  }

  /** @returns {Markup} */
  draw() {
    // The one that has to be asked for comes last, so that nothing moves under a finger.
    const found = [waitingGame(), dailyPuzzle(), this.#strongerBot()].filter(Boolean);
    if (!found.length) return nothing;
    return html`<nav class="suggestions" aria-label=${t("page.home.next")}>${found.slice(0, SHOWN)}</nav>`;
  }

  #strongerBot() {
    if (!this.#nextLevel) return undefined;
    const { game, level } = this.#nextLevel;
    // A game at that level may be under way already.
    const isBegun = savedTables().some(
      (table) =>
        !table.winners && table.game === game && table.seats.some((seat) => seat.level === level),
    );
    const play = () => {
      changeSettings({ level });
      startTable(usualPlan(this.catalogue, game)).catch(whileHere(showError));
    };
    const note = t("page.home.levels", { game: t(`${game}.name`), level });
    return isBegun
      ? undefined
      : html`<button type="button" data-action="stronger-bot" @click=${play}
          >${words("up", t("page.home.stronger"), note)}</button>`;
  }
}

function waitingGame() {
  const due = dueTables().filter(({ game }) => game in GAMES);
  if (!due.length) return undefined;
  const note = t("page.home.waiting", { count: due.length });
  return html`<a class="due" data-action="waiting-game" href="#/table/${due[0].id}"
    >${words("next", t("page.home.make_move"), note)}</a>`;
}

/** Of the games that the player knows, the one played last comes first. */
function dailyPuzzle() {
  const played = savedTables().flatMap(({ game, winners }) => (winners ? game : []));
  const tried = Object.keys(GAMES).filter((game) => attemptsIn(game).length);
  const game = [...played, ...tried].find((name) => name in GAMES && !isDailyDone(name));
  if (!game) return undefined;
  return html`<a data-action="daily" href=${dailyAddress(game)}
    >${words("hint", t("page.puzzles.daily"), t(`${game}.name`))}</a>`;
}
