// The analysis board's menu: play on, review, edit, save and share.

/** @import { Board, Catalogue } from "../../client/types.js" */
/** @import { Plan } from "../setup/types.js" */
import { button, fileButton } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { sendTask } from "../links/tasks.js";
import { settingsForm } from "../settings/settings_form.js";
import { recordedSeats } from "../setup/plans.js";
import { openSetup } from "../setup/setup_dialog.js";
import { linkRow, sendButton } from "../sharing/table_links.js";
import { openIn, pack } from "../study_common/links.js";
import { openRecordFile } from "../study_common/record_file.js";
import { aboutRecord } from "./about_record.js";

/** A table that starts here: a person in the seat that is to move, and bots in the others.
 * @param {Board} board @returns {Plan} */
export function planFrom({ game, options, names, seats, scores, to_move, so_far }) {
  const kinds = scores.map((_, seat) => {
    if (seat === to_move) return "human";
    return seats[seat] && seats[seat] !== "human" ? seats[seat] : "bot";
  });
  const own = names.map((name, seat) => (seats[seat] === "human" || !seats[seat] ? name : ""));
  const seated = recordedSeats({ game, players: scores.length, names: own, seats: kinds });
  return { game, options, seats: seated, record: so_far };
}

/** @param {Catalogue} catalogue @param {Board} board
 * @param {{review(): void, rules(): void}} acts */
export async function openBoardMenu(catalogue, board, acts) {
  const { game, record, whole, at, winners } = board;
  const link = `${catalogue.url ?? location.href.split("#")[0]}#/analysis/${await pack(record)}/${at}`;
  const position = JSON.stringify(whole, null, 1);
  /** @param {() => void} act */
  const closing = (act) => () => {
    closeDialog();
    act();
  };
  /** @param {File} file */
  const open = (file) => openRecordFile(file, (read) => openIn("analysis", read.record));
  const note = sentences([t("page.study.play_note"), board.guessed ? t("page.study.guessed") : ""]);
  const playOn = () => openSetup(catalogue, planFrom(board), note);
  const saveRecord = () => saveFile(new Blob([record]), game, "txt");
  const savePosition = () => saveFile(new Blob([position]), game, "json");
  const packed = await pack(JSON.stringify(whole));
  const ask = () => sendTask(catalogue, game, "position", packed, board);
  const canAsk = !winners && (board.to_move ?? -1) >= 0;
  const share = () =>
    openDialog(() => ({
      title: t("page.share"),
      body: html`<h3>${t("page.study.link")}</h3>
        ${sendButton({ url: link }, true)}${linkRow(t("page.study.link"), link)}
        <div class="button-row">
          ${canAsk ? button(t("page.link.ask"), ask, { icon: "puzzle", name: "ask" }) : nothing}
          ${button(t("page.menu.download"), saveRecord, { icon: "download", name: "download" })}
          ${button(t("page.study.save_position"), savePosition, { icon: "picture", name: "position" })}
        </div>`,
    }));
  openDialog(() => ({
    title: t("page.study.analysis"),
    body: html`
      ${aboutRecord(board)}
      <div class="button-row">
        ${button(t("page.study.play_on"), playOn, { primary: true, name: "play-on", disabled: Boolean(winners) })}
        ${button(t("page.study.review_line"), closing(acts.review), { icon: "graph", name: "review" })}
        ${button(t("page.study.edit"), () => openIn("edit", position), { icon: "edit", name: "edit" })}
        ${button(t("page.study.rules"), closing(acts.rules), { icon: "help" })}
        ${button(t("page.share"), share, { icon: "share", name: "share-menu" })}
        ${fileButton(t("page.study.open_file"), "board-file", open)}
      </div>
      ${settingsForm()}`,
  }));
}
