// Opens a record or position file. If its encoding is a guess, the player sees it and can change it.

/** @import { CheckedRecord } from "../../client/types.js" */
import { Refused } from "../../client/errors.js";
import { readRecord } from "../../client/study.js";
import { button, errorLine, select } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { closeDialog, openDialog, redraw, whileHere } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** Each with the script that it is for. */
const ENCODINGS = {
  Shift_JIS: "japanese",
  "EUC-JP": "japanese",
  "ISO-2022-JP": "japanese",
  "Windows-1252": "western",
  "Windows-1250": "central",
  "Windows-1251": "cyrillic",
  GB18030: "simplified",
  Big5: "traditional",
  CP949: "korean",
  "UTF-8": "any",
};
const LINES_SHOWN = 4;
const LETTERS_SHOWN = 100;

/** @typedef {{read?: CheckedRecord, error?: unknown}} Reading */

/** @param {File} file @param {string} [encoding] @returns {Promise<Reading>} */
const tryReading = (file, encoding) =>
  readRecord(file, encoding).then(
    (read) => ({ read }),
    (error) => ({ error }),
  );

/** @param {File} file @param {(read: CheckedRecord) => void} open */
export function openRecordFile(file, open) {
  /** @param {Reading} reading */
  function go(reading) {
    const { read, error } = reading;
    const refusal = error instanceof Refused ? error : undefined;
    const assumed = String(read?.assumed_encoding ?? refusal?.details.encoding ?? "");
    if (assumed || refusal?.code === "file.not_text") askEncoding(file, assumed, reading, open);
    else if (read) open(read);
    else showError(error);
  }
  return tryReading(file).then(whileHere(go));
}

/** @param {File} file @param {string} assumed empty if none fitted @param {Reading} first
 * @param {(read: CheckedRecord) => void} open */
function askEncoding(file, assumed, first, open) {
  let [chosen, reading] = [assumed || "UTF-8", first];
  const choices = Object.entries(ENCODINGS).map(([name, script]) => [
    name,
    t(`page.encoding.${script}`, { name }),
  ]);

  /** @param {string} encoding */
  async function choose(encoding) {
    [chosen, reading] = [encoding, {}];
    redraw();
    const next = await tryReading(file, encoding);
    if (chosen === encoding) reading = next;
    redraw();
  }

  function accept() {
    closeDialog();
    if (reading.read) open(reading.read);
  }

  openDialog(() => ({
    title: t(first.read ? "page.encoding.title" : "page.error.title"),
    body: html`
      <p>${assumed ? t("page.encoding.assumed", { name: assumed }) : t("page.encoding.unknown")}</p>
      ${select(t("page.encoding.label"), choices, chosen, choose)}
      <div role="status">
        ${reading.read ? affectedLines(reading.read) : nothing}
        ${reading.read || reading.error ? nothing : t("page.table.loading")}
      </div>
      ${reading.error ? errorLine(reason(reading.error)) : nothing}`,
    actions: html`
      ${button(t("page.cancel"), closeDialog)}
      ${button(t("page.encoding.open"), accept, { primary: true, name: "open", disabled: !reading.read })}`,
  }));
}

/** The file's first lines that depend on its encoding. @param {CheckedRecord} read */
const affectedLines = ({ record }) =>
  record
    .split(/[\r\n]+/)
    .filter((line) => /[^\t -~]/.test(line))
    .slice(0, LINES_SHOWN)
    .map((line) => html`<p><b><bdi>${line.slice(0, LETTERS_SHOWN)}</bdi></b></p>`);
