// A tournament as the page knows it. It is asked for every few seconds while the page is in sight.

/** @import { Entrant, RoundTable, TournamentNow, TournamentRound } from "../../client/types.js" */
import { Refused } from "../../client/errors.js";
import { fetchTournament } from "../../client/tournaments.js";
import { currentPlayer, loadPlayer, playerKey } from "../../storage/player.js";
import {
  keepOrganiserToken,
  organiserToken,
  saveTournament,
} from "../../storage/saved_tournaments.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";

const POLL_INTERVAL = 3000;

export class LiveTournament {
  /** Whether the last question got no answer. */
  isStale = false;
  /** Called after each question. */
  polled = () => {};
  #clockOffset = 0;
  #isAsking = false;
  #closing = new AbortController();
  /** @type {Map<string, Entrant>} */
  #entrants = new Map();

  /** @param {string} id @param {string} [token] from the organiser's link */
  static async load(id, token) {
    const found = await fetchTournament(id, token ?? organiserToken(id) ?? playerKey());
    const tournament = /** @type {TournamentNow} */ (found);
    if (token && tournament.is_organiser) keepOrganiserToken(id, token);
    return new LiveTournament(tournament);
  }

  /** @param {TournamentNow} tournament */
  constructor(tournament) {
    this.id = tournament.id;
    this.now = tournament;
    this.isOrganiser = tournament.is_organiser;
    this.take(tournament);
  }

  start() {
    const { signal } = this.#closing;
    const poll = () => document.hidden || this.refresh();
    // The second timer moves the countdown.
    const timers = [setInterval(poll, POLL_INTERVAL), setInterval(() => this.#tick(), 1000)];
    document.addEventListener("visibilitychange", poll, { signal });
    signal.addEventListener("abort", () => timers.forEach(clearInterval));
  }

  close() {
    this.#closing.abort();
  }

  #tick() {
    if (this.secondsLeft !== null && !document.hidden) redraw();
  }

  async refresh() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const { isStale, now } = this;
    try {
      const found = await fetchTournament(this.id, this.token, now.version);
      if (found.id !== undefined) this.take(found);
      this.isStale = false;
    } catch (error) {
      this.isStale = true;
      if (error instanceof Refused && error.status === 401) await loadPlayer().catch(() => {});
    }
    this.#isAsking = false;
    if (this.#closing.signal.aborted) return;
    if (now !== this.now || isStale !== this.isStale) redraw();
    this.polled();
  }

  /** Answers may overtake each other. @param {TournamentNow} tournament */
  take(tournament) {
    if (tournament.version < this.now.version) return;
    this.now = tournament;
    this.#clockOffset = tournament.now - Date.now() / 1000;
    this.#entrants = new Map(tournament.entrants.map((entrant) => [entrant.id, entrant]));
    saveTournament(tournament);
  }

  /** The organiser's token if this browser has it, or else its player's key. */
  get token() {
    return organiserToken(this.id) ?? playerKey();
  }

  /** This browser's player, if they have entered. */
  get own() {
    return this.#entrants.get(currentPlayer()?.id ?? "");
  }

  /** @returns {TournamentRound | undefined} */
  get round() {
    return this.now.rounds.at(-1);
  }

  get hasRoundsLeft() {
    return this.now.status !== "over" && this.now.rounds.length < this.now.round_count;
  }

  /** Null unless a timed round is running. */
  get secondsLeft() {
    const end = this.now.status === "playing" && this.round?.ends_at;
    return end ? Math.max(0, Math.ceil(end - this.#clockOffset - Date.now() / 1000)) : null;
  }

  /** @param {string} id */
  entrant(id) {
    return /** @type {Entrant} */ (this.#entrants.get(id));
  }

  /** @param {string} id */
  name(id) {
    const { kind, name, number } = this.entrant(id);
    const own = kind === "bot" ? t("page.setup.bot", { level: name }) : name;
    return number > 1 ? `${own} (${number})` : own;
  }

  /** @param {string} id @returns {{round: TournamentRound, table: RoundTable} | undefined} */
  findTable(id) {
    const all = this.now.rounds.flatMap((round) => round.tables.map((table) => ({ round, table })));
    return all.find(({ table }) => table.id === id);
  }
}
