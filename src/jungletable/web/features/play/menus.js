// A table's menu, and the buttons that the result shares with it.

/** @import { LiveSession } from "../../table/session/live_session.js" */
import { isKeptHere } from "../../client/abilities.js";
import { resign } from "../../client/tables.js";
import { fetchRecord, fetchStudyRecord } from "../../table/record.js";
import { counts } from "../../table/stakes.js";
import { button } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { closeDialog, openConfirmation, openDialog, whileHere } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { watchRematchLink } from "../friends/banner.js";
import { linkedRematch } from "../links/linked_tables.js";
import { settingsForm } from "../settings/settings_form.js";
import { enter, rematch, startTable } from "../setup/start_table.js";
import { openIn } from "../study_common/links.js";
import { tournamentButton } from "../tournaments/next_round.js";

/** @param {LiveSession} session */
const showError = (session) =>
  whileHere((/** @type {unknown} */ error) => {
    closeDialog();
    session.say(reason(error));
  });

/** @param {LiveSession} session */
const download = async ({ table }) =>
  saveFile(new Blob([await fetchRecord(table.id)], { type: "text/plain" }), table.game, "txt");

/** @param {LiveSession} session */
export const reviewLink = ({ table }) =>
  table.can_study
    ? html`<a class="button" data-action="review" href="#/table/${table.id}/review"
        >${icon("graph")}<span>${t("page.study.review_game")}</span></a>`
    : nothing;

/** @param {LiveSession} session */
function analysisButton(session) {
  const open = () =>
    fetchStudyRecord(session.table.id).then(whileHere((text) => openIn("analysis", text)));
  const act = () => open().catch(showError(session));
  const looks = /** @type {const} */ ({ icon: "edit", name: "analyse" });
  return session.table.can_study ? button(t("page.study.analysis"), act, looks) : nothing;
}

/** The analysis board opens any record, so a game that counts offers its own only at the end.
 * @param {LiveSession} session */
export function downloadButton(session) {
  if (counts(session.table) && session.table.status !== "over") return nothing;
  const save = () => download(session).catch(showError(session));
  return button(t("page.menu.download"), save, { icon: "download", name: "download" });
}

/** @param {LiveSession} session */
export function playAgain(session) {
  const { table } = session;
  return (table.link ? enter(() => linkedRematch(table)) : rematch(table)).catch(
    showError(session),
  );
}

/** The same game against other bots. @param {LiveSession} session @param {string} level */
export function playAgainst(session, level) {
  const { game, options } = session.table;
  const seats = session.table.seats.map((seat) =>
    seat.level && level ? { ...seat, level } : seat,
  );
  return startTable({ game, options, seats }).catch(showError(session));
}

/** @param {LiveSession} session */
export function rematchButton(session) {
  const { tournament } = session.table;
  if (tournament) return tournamentButton(tournament, session.mode === "over");
  if (session.table.seat === null) return watchRematchLink(session.table);
  if (session.table.real || (session.isOnline && session.mode !== "over")) return nothing;
  const label = session.table.rematch ? t("page.menu.join_rematch") : t("page.menu.rematch");
  return button(label, () => playAgain(session), {
    primary: session.mode === "over",
    name: "rematch",
  });
}

/** On a shared device it is for the person whose move it is. @param {LiveSession} session */
function resignButton(session) {
  const { id, seat, seats, status, resigned, rated, played, tournament } = session.table;
  if (status !== "playing" || seat === null || resigned.includes(seat)) return nothing;
  if (session.table.link && session.table.to_move !== seat) return nothing; // only a turn is sent
  if (session.table.must_reclaim || session.table.real) return nothing;
  const warning = sentences([
    session.isShared ? t("page.resign.who", { name: session.name(seat) }) : "",
    seats.length - resigned.length > 2 ? t("page.resign.comes_last") : t("page.resign.ends"),
    rated && played.includes(seat) && played.length > 1 ? t("page.resign.counts") : "",
    tournament && !played.includes(seat) ? t("page.resign.no_move") : "",
  ]);
  const token = session.tokens[seat];
  function giveUp() {
    closeDialog();
    resign(id, token).catch(showError(session));
  }
  const ask = () => openConfirmation(t("page.resign.title"), warning, "resign-for-good", giveUp);
  return button(t("page.resign.title"), ask, { icon: "flag", name: "resign" });
}

/** @param {LiveSession} session @param {() => void} openPlayers
 * @param {() => void} openRules @param {() => unknown} more buttons */
export const openMenu = (session, openPlayers, openRules, more = () => nothing) =>
  openDialog(() => ({
    title: t("page.menu.title"),
    body: html`
      <div class="button-row">
        ${button(t("page.study.rules"), openRules, { icon: "help", name: "rules" })}
        ${isKeptHere(session.table.id) || session.table.real || session.table.link ? nothing : button(t("page.friends.players"), openPlayers, { icon: "people", name: "links" })}
        ${reviewLink(session)}${analysisButton(session)}
        ${more()}${downloadButton(session)}${rematchButton(session)}${resignButton(session)}
      </div>
      ${session.table.rated ? html`<p class="note">${t("page.player.rated_note")}</p>` : nothing}
      ${settingsForm()}`,
  }));
