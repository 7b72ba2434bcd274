// One's own latest games, each leading to its mistakes as puzzles.

/** @import { ListedGame } from "../../client/types.js" */
import { fetchGames } from "../../client/history.js";
import { GAMES } from "../../games/index.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { practiceOf } from "../../storage/practice.js";
import { listed, t, wholePercent } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { emptyState, row, rows } from "../frame/rows.js";
import { dateWords, resultWords, rivalName } from "../history/words.js";
import { readingPage } from "../study_common/reading_page.js";

/** @param {ListedGame} game */
function gameRow(game) {
  const { id, seat, seats, accuracy, ended_at } = game;
  const rivals = listed([...new Set(seats.filter((_, at) => at !== seat).map(rivalName))]);
  const practice = practiceOf(id);
  const counts = practice && { count: practice.mended.length, all: practice.all };
  const isMended = counts && counts.count === counts.all;
  const notes = [
    resultWords(game),
    accuracy === null ? "" : t("page.history.accuracy", { accuracy: wholePercent(accuracy) }),
    counts ? (counts.all ? t("page.learn.mended", counts) : t("page.learn.flawless")) : "",
  ];
  const title = `${dateWords(ended_at * 1000)} · ${rivals}`;
  const note = notes.filter(Boolean).join(" · ");
  return row("practise", isMended ? "check" : "retry", title, note, `#/table/${id}/review/${seat}`);
}

/** @param {string} game */
export async function mistakesScreen(game) {
  const { games, isPartial } = await fetchGames(await freshHistorySources(), { game }, 0);
  const own = games.filter(({ seat, is_kept }) => seat !== null && is_kept);
  return readingPage(game, "page.learn.mistakes", () => {
    const partial = isPartial
      ? html`<p class="note warning">${t("page.history.partial")}</p>`
      : nothing;
    return own.length
      ? html`${partial}<p>${t("page.learn.pick_game")}</p>${rows(...own.map(gameRow))}`
      : html`${partial}${emptyState(GAMES[game].cover(), t("page.learn.no_games"), t("page.home.play_one"), "#/")}`;
  });
}
