// Today's puzzle of each game, with its board.

/** @import { DailyPuzzle } from "../../client/types.js" */
import { fetchDailyPuzzle } from "../../client/daily.js";
import { GAMES } from "../../games/index.js";
import { dayOf } from "../../storage/days.js";
import { dailyAddress, isDailyDone } from "../../storage/puzzle_history.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { section } from "../frame/rows.js";
import { thumbnail } from "./thumbnail.js";

/** By game. They last until the page is closed. @type {Map<string, DailyPuzzle & {day: number}>} */
const known = new Map();

export class DailyPuzzles {
  #leaving = new AbortController();

  constructor() {
    this.#load();
    // An app on the home screen is still open the next morning.
    document.addEventListener("visibilitychange", () => this.#load(), {
      signal: this.#leaving.signal,
    });
  }

  close() {
    this.#leaving.abort();
  }

  #load() {
    const day = dayOf();
    for (const game of Object.keys(GAMES).filter((name) => known.get(name)?.day !== day)) {
      known.delete(game);
      // Without its picture, the link still works.
      fetchDailyPuzzle(game, day, true)
        .then((puzzle) => known.set(game, { ...puzzle, day }))
        .then(redraw, () => {});
    }
  }

  draw() {
    /** @param {string} game */
    const tile = (game) => html`
      <a class="card" data-action="daily" data-game=${game} href=${dailyAddress(game)}>
        ${thumbnail(game, known.get(game)?.board)}
        <span><b>${t(`${game}.name`)}</b>
          <small>${isDailyDone(game) ? html`${icon("check")}${t("page.home.solved")}` : t("page.home.solve")}</small></span>
      </a>`;
    const tiles = html`<div>${Object.keys(GAMES).map(tile)}</div>`;
    return section("daily", t("page.puzzles.daily"), tiles);
  }
}
