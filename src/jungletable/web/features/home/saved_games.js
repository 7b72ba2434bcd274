// This browser's games as rows, and what waits at each. Play lists the running ones, and Me the others.

/** @import { Summary } from "../../client/types.js" */
/** @import { SavedTable } from "../../storage/saved_tables.js" */
import { GAMES } from "../../games/index.js";
import { settings } from "../../storage/settings.js";
import {
  callOf,
  dateOf,
  hasEnded,
  hasJustEnded,
  hasNewChat,
  isUnsent,
  tablesByUrgency,
} from "../../storage/table_state.js";
import { savedBoards } from "../../storage/thumbnails.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { badge, botName, brief, inColours, seatName } from "../../ui/seats.js";
import { timeLimit } from "../../ui/text/durations.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { section } from "../frame/rows.js";
import { expansionNote } from "../setup/expansion_note.js";
import { whenLoaded } from "./later.js";
import { thumbnail } from "./thumbnail.js";

const FIRST_ROWS = 2; // so that a phone still shows what comes after them

/** @param {SavedTable} table */
const wantsAttention = (table) =>
  Boolean(callOf(table)) || hasNewChat(table) || hasJustEnded(table);

/** A game at this device always does. @param {SavedTable} table */
export const waitsHere = (table) => Boolean(callOf(table)) || !(table.isOnline || hasEnded(table));

export class GameList {
  #isOpen = false;

  /** @param {"running" | "ended"} kind */
  constructor(kind) {
    this.kind = kind;
  }

  get tables() {
    /** @param {SavedTable} table */
    const endOf = (table) => (table.real && table.winners ? "among the game nights" : "ended");
    /** @param {SavedTable} table */
    const kindOf = (table) =>
      wantsAttention(table) || !hasEnded(table) ? "running" : endOf(table);
    return tablesByUrgency().filter((table) => table.game in GAMES && kindOf(table) === this.kind);
  }

  draw() {
    const { tables, kind } = this;
    if (!tables.length) return nothing;
    const first = Math.max(FIRST_ROWS, tables.filter(wantsAttention).length);
    const shown = this.#isOpen ? tables : tables.slice(0, first);
    const hidden = tables.length - shown.length;
    const open = () => {
      this.#isOpen = true;
      redraw();
    };
    const [boards, leading] = [savedBoards(), tables.find(waitsHere)];
    return section(
      `${kind}-games`,
      kind === "running" ? t("page.home.tables") : t("page.home.ended"),
      html`<ul class="game-list">${shown.map((table) => inColours(table.colours, () => row(table, boards[table.id], table === leading)))}</ul>`,
      hidden
        ? button(t("page.home.more", { hidden }), open, { plain: true, name: "more" })
        : nothing,
    );
  }
}

/** A table that is gone leaves the other people without names.
 * @param {SavedTable} table @param {number} seat */
function nameAt({ seats, link }, seat) {
  const { kind, name, taken } = seats[seat];
  return kind === "human" && taken && !name && !link
    ? t("page.history.nameless")
    : seatName(seats, seat);
}

/** @param {SavedTable} table */
function stateWords(table) {
  const { winners, news, isClosed, isOnline, toMove } = table;
  if (news === "gone") return isClosed ? t("page.status.closed") : t("page.status.gone");
  if (isUnsent(table)) return t("page.status.unsent");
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
    const name = kind === "bot" ? botName(level) : nameAt(table, seat);
    return html`<span>${badge(seat)}<bdi>${name}</bdi></span>`;
  });

/** @param {SavedTable} table */
function timeLeft({ deadline, winners, news }) {
  const seconds = Math.floor((deadline ?? 0) - Date.now() / 1000);
  if (seconds <= 0 || winners || news === "gone") return nothing;
  return html`<span class="deadline">${t("page.status.time_left", { time: timeLimit(seconds) })}</span>`;
}

/** @param {SavedTable} table @param {Summary["board"]} board @param {boolean} leads */
function row(table, board, leads) {
  const { id, game, name, rated } = table;
  const date = new Date(dateOf(table));
  const isToday = date.toDateString() === new Date().toDateString();
  const when = date.toLocaleString(
    settings.language,
    isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
  const notes = [
    name && t(`${game}.name`),
    rated && t("page.player.rated"),
    table.link && t("page.home.linked"),
    table.real && t("page.place.real_table"),
    when,
  ];
  const remove = whenLoaded(({ askToRemove }) => askToRemove(table));
  return html`<li class="card ${leads ? "leads" : ""}">
    <a href="#/table/${id}">
      ${hasEnded(table) ? nothing : thumbnail(game, board)}
      <span class="game-row">
        <span class="saved-game"><b dir="auto">${name ?? t(`${game}.name`)}</b> <time>${notes.filter(Boolean).join(" · ")}</time></span>
        <span class="saved-state ${waitsHere(table) ? "running" : ""}">${stateWords(table)}</span>
        ${expansionNote(table)}
        <span class="saved-seats">${seatList(table)}${timeLeft(table)}
          ${hasNewChat(table) ? html`<span class="new-chat">${icon("chat")}${t("page.status.chat")}</span>` : nothing}
        </span>
      </span>
    </a>
    ${iconButton("remove", t("page.home.remove"), remove)}
  </li>`;
}
