// The screens for learning and study, by their address. They are loaded only when one is opened.

/** @import { Catalogue, Table } from "../client/types.js" */
/** @import { ExerciseId } from "../client/study.js" */
/** @import { Screen } from "../ui/screen.js" */
import { fetchBoard, fetchLessons, fetchNewBoard, tryExercise } from "../client/study.js";
import { fetchTable } from "../client/tables.js";
import { AnalysisScreen } from "../features/analysis/analysis_screen.js";
import { dealsScreen } from "../features/deals/deals_screen.js";
import { EditorScreen } from "../features/editor/editor_screen.js";
import { eveningsScreen } from "../features/evenings/evenings_screen.js";
import { noteChosen } from "../features/frame/game_choice.js";
import { gamesScreen } from "../features/history/games_screen.js";
import { progressScreen } from "../features/history/progress_screen.js";
import { learnScreen } from "../features/learn/learn_screen.js";
import { mistakesScreen } from "../features/learn/mistakes_screen.js";
import { LessonScreen } from "../features/lessons/lesson_screen.js";
import { listScreen } from "../features/lessons/list_screen.js";
import { progressIn } from "../features/lessons/progress.js";
import { puzzleRoute } from "../features/puzzles/index.js";
import { realTableScreen } from "../features/real_table/real_table_screen.js";
import { practiceWait } from "../features/review/practice_wait.js";
import { Review } from "../features/review/review.js";
import { rulesScreen } from "../features/rules/rules_screen.js";
import { sheetScreen } from "../features/rules/sheet_screen.js";
import { openRecord } from "../features/setup/setup_dialog.js";
import { unpack } from "../features/study_common/links.js";
import { readingPage } from "../features/study_common/reading_page.js";
import { strategyScreen, tacticsRoute } from "../features/tactics/index.js";
import { cardsScreen } from "../features/teaching/cards_screen.js";
import { cribScreen } from "../features/teaching/crib_screen.js";
import { setUpScreen } from "../features/teaching/set_up_screen.js";
import { GAMES } from "../games/index.js";
import { currentPlayer } from "../storage/player.js";
import { savedTable } from "../storage/saved_tables.js";
import { fetchStudyRecord } from "../table/record.js";
import { loadStyles } from "../ui/styles.js";
import { t } from "../ui/text/messages.js";

const STYLES = [
  "table/study_view.css",
  "features/editor/editor.css",
  "features/study_common/reading_page.css",
  "features/puzzles/puzzles.css",
  "features/tactics/tactics.css",
  "features/analysis/about_record.css",
  "features/review/review.css",
  "features/history/history.css",
  "features/learn/learn.css",
  "features/frame/game_choice.css",
  "features/real_table/real_table.css",
  "features/teaching/teaching.css",
];

/**
 * @param {Catalogue} catalogue
 * @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>}
 */
export async function studyScreen(catalogue, [name, what = "", place, part]) {
  await loadStyles(...STYLES);
  const game = Object.hasOwn(GAMES, what) ? GAMES[what] : undefined;
  if (name === "learn" && !what) return learnScreen(catalogue);
  if (name === "at-the-table") return realTableScreen(catalogue);
  if (name === "evenings") return eveningsScreen();
  if (name === "history")
    return gamesScreen([what, place, part], (file) => openRecord(catalogue, file));
  if (game) noteChosen(what);

  /** In an address, a game's name stands for its start. @param {number} [at] */
  const board = async (at) =>
    game
      ? fetchNewBoard(what)
      : fetchBoard({ record: await unpack(what, catalogue.record_bytes), at });

  if (name === "analysis") {
    const at = place ? Number(place) : undefined;
    return new AnalysisScreen(catalogue, await board(at));
  }
  if (name === "review") {
    const record = game ? undefined : await unpack(what, catalogue.record_bytes);
    return reviewScreen(catalogue, new Review(await board(), { record }), place);
  }
  if (name === "table" && place === "review") {
    const [record, table] = await Promise.all([fetchStudyRecord(what), fetchTable(what, {})]);
    if (!table.can_study) throw new Error(t("server.no_study"));
    const seat = seatFromElsewhere(table);
    const start = await fetchBoard({ record });
    const screen = reviewScreen(catalogue, new Review(start, { table: what, seat }), part);
    return Object.assign(screen, { colours: table.colours });
  }
  if (name === "edit") return EditorScreen.open(catalogue, await board(), place);
  if (!game) return undefined;
  if (name === "progress") return progressScreen(catalogue, what);
  if (name === "deals") return dealsScreen(catalogue, what, place);
  if (name === "rules") return rulesScreen(what, place === "questions");
  if (name === "crib") return cribScreen(catalogue, what, place);
  if (name === "teach" && Number(place) >= 1)
    return cardsScreen(catalogue, what, Math.floor(Number(place)));
  if (name === "teach") return setUpScreen(catalogue, what);
  if (name === "sheet") return sheetScreen(what, Math.max(...catalogue.games[what].players), place);
  if (name === "pad" && game.pad)
    return readingPage(
      what,
      "page.study.pad",
      await game.pad(catalogue.games[what].players),
      "real_table",
    );
  if (name === "mistakes") return mistakesScreen(what);
  if (name === "puzzles") return puzzleRoute(catalogue, what, [place, part]);
  if (name === "tactics") return tacticsRoute(what, [place, part]);
  if (name === "strategy") return strategyScreen(what);
  if (name !== "learn") return undefined;
  const { cards } = await fetchLessons(what);
  if (!place) return listScreen(what, cards);
  const next = cards.findIndex((card) => !progressIn(what)[card.id]) + 1 || 1;
  /** @type {ExerciseId} */
  const id = { game: what, kind: "lessons", number: place === "next" ? next : Number(place) };
  return new LessonScreen(catalogue, cards, id, await tryExercise(id, []));
}

/** The player's seat in a game that they played on another device. @param {Table} table */
function seatFromElsewhere({ id, seats }) {
  if (savedTable(id) || !currentPlayer()) return undefined;
  const seat = seats.findIndex(({ player }) => player === currentPlayer()?.id);
  return seat < 0 ? undefined : seat;
}

/** With a seat, that player's mistakes are set as puzzles.
 * @param {Catalogue} catalogue @param {Review} review @param {string} [seat] */
function reviewScreen(catalogue, review, seat) {
  const board = () => new AnalysisScreen(catalogue, review.board, review);
  return seat ? practiceWait(review, Number(seat), board) : board();
}
