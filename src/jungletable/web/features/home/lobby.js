// Polls for the public tables.

/** @import { Card, Catalogue } from "../../client/types.js" */
import { fetchLobby } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { claimOwnSeats } from "../../storage/pending_tokens.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { seatNames } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { section } from "../frame/rows.js";
import { expansionNote } from "../setup/expansion_note.js";
import { timeWords } from "../setup/time_options.js";

const EVERY = 10_000;
const FIRST_ROWS = 3;

export class LobbyList {
  /** @type {Card[]} */
  #tables = [];
  #timer;
  #isOpen = false;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.#timer = setInterval(() => this.#refresh(), EVERY);
    this.#refresh();
  }

  close() {
    clearInterval(this.#timer);
  }

  async #refresh() {
    const list = async () => {
      if (this.catalogue.lobby) this.#tables = (await fetchLobby()).tables;
    };
    await Promise.allSettled([list(), claimOwnSeats()].map((answer) => answer.then(redraw)));
  }

  draw() {
    const own = new Set(savedTables().map((table) => table.id));
    const tables = this.#tables.filter(({ id, game }) => game in GAMES && !own.has(id));
    if (!tables.length) return nothing;
    const open = tables.toSorted((a, b) => freeSeats(b) - freeSeats(a));
    const shown = this.#isOpen ? open : open.slice(0, FIRST_ROWS);
    const hidden = open.length - shown.length;
    const showAll = () => {
      this.#isOpen = true;
      redraw();
    };
    const more = button(t("page.home.more", { hidden }), showAll, {
      plain: true,
      name: "more-tables",
    });
    const list = html`<ul class="game-list">${shown.map(row)}</ul>`;
    return section("lobby", t("page.friends.lobby"), list, hidden ? more : nothing);
  }
}

/** @param {Card} card */
const freeSeats = (card) => card.seats.filter((seat) => !seat.taken).length;

/** @param {Card} card */
function row(card) {
  const { id, game, seats, name, rated } = card;
  return html`<li class="card"><a href="#/table/${id}"><span class="game-row">
    <span class="saved-game"><b dir="auto">${name ?? t(`${game}.name`)}</b> <time>${[name && t(`${game}.name`), rated && t("page.player.rated"), ...timeWords(card)].filter(Boolean).join(" · ")}</time></span>
    <span class="saved-state running">
      ${freeSeats(card) ? t("page.friends.join") : t("page.friends.watch")}
    </span>
    ${expansionNote(card)}
    <span class="saved-seats">${seatNames(seats)}</span>
  </span></a></li>`;
}
