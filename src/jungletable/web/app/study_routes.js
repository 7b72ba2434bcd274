// The screens for learning and study, by their address. They are loaded only when one is opened.

/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { call } from "../client/transport.js";
import { AnalysisScreen } from "../features/analysis/analysis_screen.js";
import { EditorScreen } from "../features/editor/editor_screen.js";
import { ExerciseScreen } from "../features/lessons/exercise_screen.js";
import { listScreen } from "../features/lessons/list_screen.js";
import { Review } from "../features/review/review.js";
import { articleScreen } from "../features/rules/rules_screen.js";
import { unpack } from "../features/study/links.js";
import { readingPage } from "../features/study/reading_page.js";
import { GAMES } from "../games/index.js";
import { studyToken } from "../storage/saved_tables.js";
import { fetchStudyRecord } from "../table/record.js";
import { loadStyle } from "../ui/screen.js";

const styled = Promise.all(
  [
    "table/study_view.css",
    "features/editor/editor.css",
    "features/study/reading_page.css",
    "features/analysis/about_record.css",
  ].map(loadStyle),
);

/**
 * @param {Catalogue} catalogue
 * @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>}
 */
export async function studyScreen(catalogue, [name, what = "", place]) {
  await styled;
  const game = Object.hasOwn(GAMES, what) ? GAMES[what] : undefined;
  /** @param {string} record @param {number} [at] */
  const board = (record, at) => call("board", { body: { record, at } });
  const unpacked = () => unpack(what, catalogue.games[what]?.usual_players);

  if (name === "analysis") {
    const at = place ? Number(place) : undefined;
    return new AnalysisScreen(catalogue, await board(await unpacked(), at));
  }
  if (name === "review") {
    const record = await unpacked();
    const review = new Review("board/review", { body: { record } });
    return new AnalysisScreen(catalogue, await board(record), review);
  }
  if (name === "table" && place === "review") {
    const token = studyToken(what);
    const record = await fetchStudyRecord(what);
    const review = new Review(`tables/${what}/review`, { body: {}, token });
    return new AnalysisScreen(catalogue, await board(record), review);
  }
  if (name === "edit") return EditorScreen.open(catalogue, await board(await unpacked()), place);
  if (!game) return undefined;
  if (name === "rules" || name === "sheet") return articleScreen(what, name);
  if (name === "pad" && game.pad) return readingPage(what, "page.study.pad", await game.pad());
  if (name !== "learn" && name !== "puzzles") return undefined;
  const kind = name === "learn" ? "lessons" : "puzzles";
  const { cards } = await call(`teaching/${what}/${kind}`);
  if (!place) return listScreen(what, name, cards);
  const path = `teaching/${what}/${kind}/${Number(place)}`;
  const exercise = await call(path, { body: { moves: [] } });
  return new ExerciseScreen(catalogue, { name, path, cards, number: Number(place) }, exercise);
}
