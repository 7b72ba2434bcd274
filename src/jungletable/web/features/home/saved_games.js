// This browser's games on the first page, and what waits at each.

/** @import { SavedTable } from "../../storage/saved_tables.js" */
/** @import { Markup } from "../../ui/types.js" */
import { GAMES } from "../../games/index.js";
import { settings } from "../../storage/settings.js";
import {
  callOf,
  dateOf,
  hasEnded,
  hasNewChat,
  tablesByUrgency,
} from "../../storage/table_state.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { badge, brief, seatName } from "../../ui/seats.js";
import { timeLimit } from "../../ui/text/durations.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { expansionNote } from "../setup/expansion_note.js";
import { askToRemove } from "./remove_game.js";

const FIRST_ROWS = 2; // of running games, so that a phone still shows the way to a new one
const FIRST_ENDED = 5;

/** @param {SavedTable} table */
const wantsAttention = (table) => Boolean(callOf(table)) || hasNewChat(table);

export class SavedGames {
  #isOpen = false;
  #isEndedOpen = false;

  get #tables() {
    return tablesByUrgency().filter((table) => table.game in GAMES);
  }

  get running() {
    return this.#tables.filter((table) => wantsAttention(table) || !hasEnded(table));
  }

  get isDue() {
    return this.#tables.some(callOf);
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

/** A table that is gone leaves the other people without names.
 * @param {SavedTable} table @param {number} seat */
function nameAt({ seats }, seat) {
  const { kind, name, taken } = seats[seat];
  return kind === "human" && taken && !name ? t("page.history.nameless") : seatName(seats, seat);
}

/** @param {SavedTable} table */
function stateWords(table) {
  const { winners, news, isClosed, isOnline, toMove } = table;
  if (news === "gone") return isClosed ? t("page.status.closed") : t("page.status.gone");
  if (winners?.length === 0) return t("page.home.no_winner");
  if (winners)
    return t("page.home.won", { names: listed(winners.map((seat) => nameAt(table, seat))) });
  if (!isOnline) return t("page.home.resume");
  const status = callOf(table) ?? news ?? "others";
  return status === "others" && typeof toMove === "number"
    ? t("page.status.turn_of", { name: brief(nameAt(table, toMove)) })
    : t(`page.status.${status}`);
}

/** The badge has the colour, so a bot is named by its level. @param {SavedTable} table */
const seatList = (table) =>
  table.seats.map(({ kind, level }, seat) => {
    const name = kind === "bot" ? t("page.setup.bot", { level }) : nameAt(table, seat);
    return html`<span>${badge(seat)}<bdi>${name}</bdi></span>`;
  });

/** @param {SavedTable} table */
function timeLeft({ deadline, winners, news }) {
  const seconds = Math.floor((deadline ?? 0) - Date.now() / 1000);
  if (seconds <= 0 || winners || news === "gone") return nothing;
  return html`<span class="deadline">${t("page.status.time_left", { time: timeLimit(seconds) })}</span>`;
}

/** @param {SavedTable} table */
function row(table) {
  const { id, game, name, rated, isOnline } = table;
  const when = new Date(dateOf(table)).toLocaleString(settings.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const isCalling = callOf(table) || !(isOnline || hasEnded(table));
  const notes = [name && t(`${game}.name`), rated && t("page.player.rated"), when];
  return html`<li>
    <a href="#/table/${id}">
      <span class="saved-game"><b dir="auto">${name ?? t(`${game}.name`)}</b> <time>${notes.filter(Boolean).join(" · ")}</time></span>
      <span class="saved-state ${isCalling ? "running" : ""}">${stateWords(table)}</span>
      ${expansionNote(table)}
      <span class="saved-seats">${seatList(table)}${timeLeft(table)}
        ${hasNewChat(table) ? html`<span class="new-chat">${icon("chat")}${t("page.status.chat")}</span>` : nothing}
      </span>
    </a>
    ${iconButton("remove", t("page.home.remove"), () => askToRemove(table))}
  </li>`;
}
