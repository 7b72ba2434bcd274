// A table's dialogs: the menu, the keys and the result.

import { reason } from "../../client/transport.js";
import { fetchRecord, fetchStudyRecord } from "../../table/record.js";
import { button } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { closeDialog, openDialog, whileHere } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { preferences } from "../settings/settings_form.js";
import { rematch } from "../setup/start_table.js";
/** @import { Session } from "../../table/session/live_session.js" */
/** @import { Game, Play, Sitting } from "../../table/types.js" */
import { openIn } from "../study/links.js";

/** @param {Session} session */
const complain = (session) =>
  whileHere((/** @type {unknown} */ error) => {
    closeDialog();
    session.say(reason(error));
  });

/** @param {Session} session */
const download = async ({ table }) =>
  saveFile(new Blob([await fetchRecord(table.id)], { type: "text/plain" }), table.game, "txt");

/** @param {Session} session */
export const reviewLink = ({ table }) =>
  table.can_study
    ? html`<a class="button" data-action="review" href="#/table/${table.id}/review"
        >${icon("graph")}<span>${t("page.study.review_game")}</span></a>`
    : nothing;

/** @param {Session} session */
function analysisButton(session) {
  const open = () =>
    fetchStudyRecord(session.table.id).then(whileHere((text) => openIn("analysis", text)));
  const act = () => open().catch(complain(session));
  const looks = /** @type {const} */ ({ icon: "edit", name: "analyse" });
  return session.table.can_study ? button(t("page.study.analysis"), act, looks) : nothing;
}

/** @param {Session} session */
const downloadButton = (session) =>
  button(t("page.menu.download"), () => download(session).catch(complain(session)), {
    icon: "download",
    name: "download",
  });

/** @param {Session} session */
export const playAgain = (session) => rematch(session.table).catch(complain(session));

/** @param {Session} session */
export function rematchButton(session) {
  if (session.table.seat === null || (session.isOnline && session.mode !== "over")) return nothing;
  const label = session.table.rematch ? t("page.menu.join_rematch") : t("page.menu.rematch");
  return button(label, () => playAgain(session), {
    primary: session.mode === "over",
    name: "rematch",
  });
}

/** @param {Sitting} session */
export function verdict(session) {
  const winners = session.table.winners ?? [];
  const names = listed(winners.map((seat) => brief(session.name(seat))));
  if (winners.length > 1) return t("page.result.shared", { names });
  const isOwn = !session.isShared && winners[0] === session.table.seat;
  return isOwn ? t("page.result.you_win") : t("page.result.wins", { names });
}

/** @param {Session} session @param {Play} play */
export const openResult = (session, play) =>
  openDialog(() => ({
    title: verdict(session),
    body: play.result(),
    actions: html`${downloadButton(session)}${reviewLink(session)}${rematchButton(session)}`,
  }));

/** @param {Session} session @param {() => void} openPeople
 * @param {() => void} openRules */
export const openMenu = (session, openPeople, openRules) =>
  openDialog(() => ({
    title: t("page.menu.title"),
    body: html`
      <div class="button-row">
        ${button(t("page.study.rules"), openRules, { icon: "help", name: "rules" })}
        ${button(t("page.friends.players"), openPeople, { icon: "people", name: "links" })}
        ${reviewLink(session)}${analysisButton(session)}
        ${downloadButton(session)}${rematchButton(session)}
      </div>
      ${preferences()}`,
  }));

/** @param {Game} game */
export const openKeys = (game) =>
  openDialog(() => {
    const keys = [
      ...game.keys(),
      ["[ ]", t("page.help.step")],
      ["U", t("page.menu.take_back")],
      ["H", t("page.study.hint")],
      ["+ − 0", t("page.help.zoom")],
      ["?", t("page.help.keys")],
    ];
    const rows = keys.map(
      ([names, meaning]) => html`
        <dt>${names.split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meaning}</dd>`,
    );
    return {
      title: t("page.help.keys"),
      body: html`<dl class="keys">${rows}</dl>`,
    };
  });
