// This browser's games on the first page, and what waits at each.

/** @import { SavedTable } from "../../storage/saved_tables.js" */
/** @import { Markup } from "../../ui/types.js" */
import { deleteLocalTable } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { forgetTable, savedTables } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { brief, seatName, seatNames } from "../../ui/seats.js";
import { timeLimit } from "../../ui/text/durations.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { expansionNote } from "../setup/expansion_note.js";

const FIRST_ROWS = 2; // of running games, so that a phone still shows the way to a new one
const FIRST_ENDED = 5;
const ATTENTION_REASONS = ["turn", "asked", "rematch", "late"];

/** What the table wants of this browser, if anything. @param {SavedTable} table */
const attentionReason = ({ news, isOnline, isDue, winners }) => {
  if (!isOnline || winners) return undefined;
  return news ? ATTENTION_REASONS.find((name) => name === news) : isDue ? "turn" : undefined;
};

/** @param {SavedTable} table */
const wantsAttention = (table) => Boolean(attentionReason(table) || table.isUnread);

export class SavedGames {
  #isOpen = false;
  #isEndedOpen = false;

  get #tables() {
    return savedTables().filter((table) => table.game in GAMES);
  }

  /** Those that want attention come first. */
  get running() {
    return this.#tables
      .filter((table) => wantsAttention(table) || !(table.winners || table.news === "gone"))
      .sort((one, other) => Number(wantsAttention(other)) - Number(wantsAttention(one)));
  }

  get isDue() {
    return this.#tables.some(attentionReason);
  }

  drawRunning() {
    const { running } = this;
    const first = Math.max(FIRST_ROWS, running.filter(wantsAttention).length);
    const hidden = this.#isOpen ? 0 : Math.max(0, running.length - first);
    const open = () => {
      this.#isOpen = true;
      redraw();
    };
    return html`
      <section class="game-list running-games" aria-labelledby="running-title">
        <h2 id="running-title">${t("page.home.tables")}</h2>
        ${hidden ? button(t("page.home.more", { hidden }), open, { name: "more" }) : nothing}
        <ul>${running.slice(0, running.length - hidden).map(row)}</ul>
      </section>`;
  }

  /** @param {Markup} opener of a record */
  drawEnded(opener) {
    const running = new Set(this.running.map((table) => table.id));
    const ended = this.#tables.filter((table) => !running.has(table.id));
    const shown = this.#isEndedOpen ? ended : ended.slice(0, FIRST_ENDED);
    const hidden = ended.length - shown.length;
    const open = () => {
      this.#isEndedOpen = true;
      redraw();
    };
    const game = ended[0]?.game ?? Object.keys(GAMES)[0];
    return html`
      <section class="game-list" aria-labelledby="ended-title">
        <h2 id="ended-title">${t("page.home.ended")}</h2>
        ${opener}
        ${ended.length ? html`<ul>${shown.map(row)}</ul>` : html`<p>${t("page.home.none")}</p>`}
        <div class="button-row">
          ${hidden ? button(t("page.home.more", { hidden }), open, { name: "more-ended" }) : nothing}
          <a class="button" data-action="history" href="#/history/all">${icon("log")}${t("page.history.games")}</a>
          <a class="button" data-action="progress" href="#/progress/${game}">${icon("graph")}${t("page.history.progress")}</a>
        </div>
      </section>`;
  }
}

/** @param {SavedTable} table */
function stateWords(table) {
  const { seats, winners, news, isOnline, toMove } = table;
  if (news === "gone") return t("page.status.gone");
  if (winners)
    return t("page.home.won", { names: listed(winners.map((seat) => seatName(seats, seat))) });
  if (!isOnline) return t("page.home.resume");
  const status = attentionReason(table) ?? news ?? "others";
  return status === "others" && typeof toMove === "number"
    ? t("page.status.turn_of", { name: brief(seatName(seats, toMove)) })
    : t(`page.status.${status}`);
}

/** @param {SavedTable} table */
function timeLeft({ deadline, winners, news }) {
  const seconds = Math.floor((deadline ?? 0) - Date.now() / 1000);
  if (seconds <= 0 || winners || news === "gone") return nothing;
  return html`<span class="deadline">${t("page.status.time_left", { time: timeLimit(seconds) })}</span>`;
}

/** @param {SavedTable} table */
function row(table) {
  const { id, game, seats, winners, touched, isOnline, isUnread } = table;
  const when = new Date(touched).toLocaleString(settings.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const isCalling = attentionReason(table) || !(isOnline || winners || table.news);
  return html`<li>
    <a href="#/table/${id}">
      <span class="saved-game"><b>${t(`${game}.name`)}</b> <time>${when}</time></span>
      <span class="saved-state ${isCalling ? "running" : ""}">${stateWords(table)}</span>
      ${expansionNote(table)}
      <span class="saved-seats">${seatNames(seats)}${timeLeft(table)}
        ${isUnread ? html`<span class="new-chat">${icon("chat")}${t("page.status.chat")}</span>` : nothing}
      </span>
    </a>
    ${iconButton("remove", t("page.home.remove"), () => remove(table))}
  </li>`;
}

/** @param {SavedTable} table */
function remove({ id, winners, news }) {
  async function forget() {
    await deleteLocalTable(id);
    forgetTable(id);
    closeDialog();
    redraw();
  }
  const warning = html`${t("page.home.remove_warning")}
    ${winners || news === "gone" ? nothing : t("page.home.remove_unfinished")}`;
  openConfirmation(t("page.home.remove"), warning, "forget", forget);
}
