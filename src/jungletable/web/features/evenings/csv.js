// The results as a spreadsheet, with a row for each player of each game.

/** @import { RealResult } from "../../storage/real_results.js" */
import { GAMES } from "../../games/index.js";
import { saveFile } from "../../ui/download.js";
import { t } from "../../ui/text/messages.js";
import { eveningOf, nameAt, ranked } from "./evenings.js";

const COLUMNS = ["date", "number", "game", "expansions", "name", "place", "score", "ours"];

/** As `text_cell` in Python: without the mark a spreadsheet would run it, or read a number.
 * @param {string} text */
const asText = (text) => (/^\s*[=+\-@\d]/.test(text.normalize("NFKC")) ? `'${text}` : text);

/** @param {string | number} value */
const cell = (value) => (typeof value === "number" ? value : `"${value.replaceAll('"', '""')}"`);

/** @param {RealResult[]} results the latest first */
export function saveSheet(results) {
  const rows = results.toReversed().flatMap((result, index) => {
    const { game, options, places, scores, ours } = result;
    const date = eveningOf(result).toLocaleDateString("sv");
    const box = GAMES[game].expansions?.words(/** @type {{}} */ (options)) ?? "";
    return ranked(result).map((seat) => [
      ...[date, index + 1, t(`${game}.name`), box, asText(nameAt(result, seat))],
      ...[places[seat], scores?.[seat] ?? "", ours?.[seat] ?? ""],
    ]);
  });
  const lines = [COLUMNS.map((name) => t(`page.evenings.column.${name}`)), ...rows].map(
    (row) => `${row.map(cell).join(",")}\r\n`,
  );
  // Excel needs the byte order mark to read it as UTF-8.
  saveFile(new Blob(["\uFEFF", ...lines], { type: "text/csv" }), "game-nights", "csv");
}
