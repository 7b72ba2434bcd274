// A tournament on a phone: one's own part, the organiser's, the rounds and the standings.

/** @import { Catalogue, RoundTable, TournamentRound } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { fileAddress } from "../../client/tournaments.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { expansionNote } from "../setup/expansion_note.js";
import { timeWords } from "../setup/time_options.js";
import { linkRow, reachNote } from "../sharing/table_links.js";
import { followButton, handIn } from "./followed_table.js";
import { linkTitle, openEntrantsLink } from "./links.js";
import { Organiser } from "./organiser.js";
import { OwnPart } from "./own_part.js";
import { tournamentPage } from "./page.js";
import { openResult } from "./result_dialog.js";
import { roundName, tableCard, tableLink } from "./round_table.js";
import { entrantList, scoringNote, standingsTable } from "./standings.js";
import { qrCode, stageWords, staleNote, timeLeft, tournamentLink } from "./words.js";

export class TournamentScreen {
  /** @param {Catalogue} catalogue @param {LiveTournament} live
   * @param {string} [handedIn] the table whose followed game has just ended */
  constructor(catalogue, live, handedIn) {
    this.handedIn = handedIn;
    this.catalogue = catalogue;
    this.live = live;
    this.ownPart = new OwnPart(catalogue, live);
    this.organiser = new Organiser(catalogue, live);
  }

  opened() {
    if (this.handedIn) handIn(this.live, this.handedIn);
    this.live.start();
  }

  close() {
    this.live.close();
  }

  draw() {
    const { live } = this;
    const { name, game, status, rounds, table_size, round_count } = live.now;
    const plan = t("page.tournament.plan", { size: table_size, count: round_count });
    const running = status === "playing" ? live.round : undefined;
    const finished = rounds.filter((round) => round !== running).reverse();
    const hasResults = rounds.some(({ tables }) => tables.some(({ result }) => result));
    const body = html`
      <div>
        <p class="stage" data-status=${status}><b>${stageWords(live)}</b>${timeLeft(live)}</p>
        <p class="note">${[t(`${game}.name`), plan, ...timeWords(live.now)].join(" · ")}</p>
        ${expansionNote(live.now)}
      </div>
      ${staleNote(live)}${this.organiser.draw()}${this.ownPart.draw()}
      ${running ? html`<h2>${roundName(running)}</h2>${this.#tables(running)}` : nothing}
      ${status === "entering" ? html`${this.#invitation()}${entrantList(live)}` : nothing}
      ${hasResults ? html`<h2>${t("page.tournament.standings")}</h2>${standingsTable(live)}` : nothing}
      ${scoringNote()}
      ${finished.map(
        (round) => html`<details data-round=${round.number}>
          <summary>${roundName(round)}${
            round.tables.some(({ corrected }) => corrected.length)
              ? html` <small>${t("page.tournament.has_correction")}</small>`
              : nothing
          }</summary>${this.#tables(round)}</details>`,
      )}
      ${hasResults ? this.#downloads() : nothing}
      ${status !== "entering" && live.hasRoundsLeft ? this.#invitation() : nothing}
      ${this.ownPart.buttons()}`;
    return tournamentPage(name, game, body);
  }

  /** @param {TournamentRound} round */
  #tables(round) {
    const { catalogue, live } = this;
    /** @param {RoundTable} table */
    function actions(table) {
      const { result, is_closed, players } = table;
      const label = result ? t("page.tournament.correct") : t("page.tournament.give_result");
      const see = result ? t("page.tournament.see_game") : t("page.friends.watch");
      const isOwn = !result && live.ownAt(table);
      const watch = tableLink(live, table, isOwn ? t("page.tournament.play") : see, {
        name: "watch",
      });
      const needLinks = live.isOrganiser && !round.real_tables && !result && !is_closed;
      const guests = players.filter((id) => needLinks && live.entrant(id)?.kind === "guest");
      return html`<div class="button-row">
        ${round.real_tables || is_closed ? nothing : watch}
        ${live.isOrganiser ? button(label, () => openResult(live, round, table), { name: "rule" }) : nothing}
        ${live.isOrganiser && round.real_tables && !result ? followButton(catalogue, live, table) : nothing}
        ${guests.map((id) => button(linkTitle(live, id), () => openEntrantsLink(catalogue, live, id), { name: "hand-over" }))}
      </div>`;
    }
    return html`<ul class="round-tables">
      ${round.tables.map((table) => tableCard(live, round, table, actions(table)))}</ul>`;
  }

  #invitation() {
    const { live, catalogue } = this;
    return html`<section class="entry-code">
      <h2>${t("page.tournament.scan")}</h2>${qrCode(live)}
      ${linkRow(t("page.tournament.link"), tournamentLink(catalogue, live))}${reachNote(catalogue)}
    </section>`;
  }

  #downloads() {
    const { id, now } = this.live;
    /** @param {"standings.csv" | "records.zip"} file @param {string} label */
    const link = (file, label) =>
      html`<a class="button" href=${fileAddress(id, file)} download=${file}>${icon("download")}${label}</a>`;
    return html`<div class="button-row">
      ${link("standings.csv", t("page.tournament.csv"))}
      ${now.rounds.some((round) => !round.real_tables) ? link("records.zip", t("page.tournament.records")) : nothing}
    </div>`;
  }
}
