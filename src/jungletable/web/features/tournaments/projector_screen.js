// A tournament on a wall. It asks only what a spectator may, so it shows no secret.

/** @import { RoundTable, Table } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { fetchTable } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { backLink } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { guard, html, nothing } from "../../vendor/lit.js";
import { tableCard } from "./round_table.js";
import { entrantList, standingsTable } from "./standings.js";
import { qrCode, stageWords, staleNote, timeLeft } from "./words.js";

/** How many fit on the screen. More than that take turns. */
const [BOARDS, TABLES, ROWS] = [6, 12, 16];
const PAGE_TIME = 12_000;

export class ProjectorScreen {
  #page = 0;
  #timer = 0;
  /** @type {Map<string, Table>} */
  #boards = new Map();

  /** @param {LiveTournament} live */
  constructor(live) {
    this.live = live;
  }

  opened() {
    this.live.polled = () => this.#fetchBoards();
    this.live.start();
    this.#fetchBoards();
    this.#timer = setInterval(() => {
      this.#page++;
      redraw();
      this.#fetchBoards();
    }, PAGE_TIME);
  }

  close() {
    this.live.close();
    clearInterval(this.#timer);
  }

  /** @template T @param {T[]} items @param {number} most */
  #pageOf(items, most) {
    const pages = Math.ceil(items.length / most) || 1;
    const size = Math.ceil(items.length / pages);
    return items.slice((this.#page % pages) * size).slice(0, size);
  }

  get #tables() {
    const { round } = this.live;
    return round ? this.#pageOf(round.tables, round.real_tables ? TABLES : BOARDS) : [];
  }

  async #fetchBoards() {
    if (this.live.round?.real_tables) return;
    const wanted = this.#tables.filter(
      ({ id, result, is_closed }) =>
        !is_closed && !(result && this.#boards.get(id)?.status === "over"),
    );
    const ask = async (/** @type {RoundTable} */ { id }) => {
      const before = this.#boards.get(id);
      const table = await fetchTable(id, { isQuiet: true });
      const known = this.#boards.get(id);
      // After a restore, a lower or equal version is the newer.
      const isOvertaken = known && known !== before && table.version < known.version;
      if (!isOvertaken && JSON.stringify(table) !== JSON.stringify(known))
        this.#boards.set(id, table);
    };
    await Promise.allSettled(wanted.map(ask));
    redraw();
  }

  /** @param {Table} table */
  #board(table) {
    return guard([table], () => {
      const { box, board } = GAMES[table.game].overview(table);
      return html`<svg class="live-board" viewBox="${box.x} ${box.y} ${box.width} ${box.height}"
        aria-hidden="true">${board}</svg>`;
    });
  }

  draw() {
    const { live } = this;
    const { round, now } = live;
    document.title = now.name;
    const cards = this.#tables.map((table) => {
      const seen = table.is_closed ? undefined : this.#boards.get(table.id);
      const scores = GAMES[now.game].pad && seen?.scores;
      return round && tableCard(live, round, table, seen && this.#board(seen), scores);
    });
    const entry = html`<section class="entry-code">
      <h2>${t("page.tournament.scan")}</h2>${qrCode(live)}
    </section>`;
    const tables = html`<h2 class="unseen">${stageWords(live)}</h2>
      <ul class="round-tables" data-count=${cards.length}>${cards}</ul>`;
    const standings = standingsTable(live, this.#pageOf(now.standings, ROWS));
    return html`<div class="projector" data-game=${now.game} data-status=${now.status}>
      <header>
        ${backLink(`#/tournament/${live.id}`)}
        <h1 dir="auto">${now.name}</h1>${staleNote(live)}
        <p class="stage"><b>${stageWords(live)}</b>${timeLeft(live)}</p>
      </header>
      <main>${round ? tables : entry}</main>
      <aside>
        ${round ? html`<h2>${t("page.tournament.standings")}</h2>${standings}` : entrantList(live)}
        ${round && live.hasRoundsLeft ? entry : nothing}
      </aside>
    </div>`;
  }
}
