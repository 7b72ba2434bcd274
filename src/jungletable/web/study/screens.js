// The screens for learning and study, by their address. They are loaded only when one is opened.

/** @import { Catalogue } from "../shell/types.js" */
/** @import { Screen } from "../shell/screen.js" */
import { call } from "../shell/api.js";
import { GAMES } from "../shell/games.js";
import { fetchStudyRecord } from "../shell/record.js";
import { studyToken } from "../shell/saved.js";
import { loadStyle } from "../shell/screen.js";
import { AnalysisScreen } from "./analysis.js";
import { EditorScreen } from "./editor.js";
import { ExerciseScreen } from "./exercise.js";
import { unpack } from "./links.js";
import { articleScreen, listScreen, pageScreen } from "./pages.js";
import { Review } from "./review.js";

const styled = Promise.all(
  ["desk", "editor", "pages", "record"].map((name) => loadStyle(`study/${name}.css`)),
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
  if (name === "pad" && game.pad) return pageScreen(what, "page.study.pad", await game.pad());
  if (name !== "learn" && name !== "puzzles") return undefined;
  const kind = name === "learn" ? "lessons" : "puzzles";
  const { cards } = await call(`teaching/${what}/${kind}`);
  if (!place) return listScreen(what, name, cards);
  const path = `teaching/${what}/${kind}/${Number(place)}`;
  const exercise = await call(path, { body: { moves: [] } });
  return new ExerciseScreen(catalogue, { name, path, cards, number: Number(place) }, exercise);
}
