// A table's dialogs: the menu, the help and the result.

/** @import { Session } from "./session.js" */
/** @import { Play } from "./types.js" */
import { html, nothing } from "../vendor/lit.js";
import { reason, request } from "./api.js";
import { button, once } from "./controls.js";
import { preferences } from "./preferences.js";
import { closeDialog, openDialog } from "./screen.js";
import { brief } from "./seats.js";
import { rematch } from "./start.js";
import { listed, t } from "./text.js";

/** @param {Session} session @returns {(error: unknown) => void} */
const complain = (session) => (error) => {
  closeDialog();
  session.say(reason(error));
};

/** @param {Session} session */
async function download({ table, token }) {
  const record = await (await request(`tables/${table.id}/record`, { token })).blob();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(record);
  link.download = `${table.game}-${new Date().toLocaleDateString("sv")}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
  const again = once(() => playAgain(session));
  return button(t("page.menu.rematch"), again, {
    primary: session.mode === "over",
    name: "rematch",
  });
}

/** @param {Session} session */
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
    actions: html`${downloadButton(session)}${rematchButton(session)}`,
  }));

/** @param {Session} session @param {() => void} openPeople */
export const openMenu = (session, openPeople) =>
  openDialog(() => ({
    title: t("page.menu.title"),
    body: html`
      <div class="button-row">
        ${button(t("page.help.title"), () => openHelp(session), { icon: "help", name: "rules" })}
        ${button(t("page.friends.title"), openPeople, { icon: "people", name: "links" })}
        ${downloadButton(session)}${rematchButton(session)}
      </div>
      ${preferences()}`,
  }));

/** @param {Session} session */
export const openHelp = ({ game }) =>
  openDialog(() => {
    const keys = [
      ...game.keys(),
      ["[ ]", t("page.help.step")],
      ["U", t("page.menu.take_back")],
      ["+ − 0", t("page.help.zoom")],
      ["?", t("page.help.title")],
    ];
    const rows = keys.map(
      ([names, meaning]) => html`
        <dt>${names.split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meaning}</dd>`,
    );
    return {
      title: t("page.help.title"),
      body: html`${game.rules()}<h3>${t("page.help.keys")}</h3><dl class="keys">${rows}</dl>`,
    };
  });
