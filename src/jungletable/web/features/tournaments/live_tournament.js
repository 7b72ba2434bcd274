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
import { heldLinks, noteLinkKept, takeLinks } from "../../storage/tournament_links.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";

const POLL_INTERVAL = 3000;

/** Gives nothing if the token has been replaced, or its device signed out.
 * @param {string} id @param {string} token @param {TournamentNow} [known] */
async function asOrganiser(id, token, known) {
  try {
    const found = await fetchTournament(id, token, known);
    return found.id === undefined || found.is_organiser ? found : undefined;
  } catch (error) {
    if (error instanceof Refused && error.status === 401) return undefined;
    throw error;
  }
}

export class LiveTournament {
  /** Why the last question failed, if it did. @type {"" | "silent" | "gone"} */
  trouble = "";
  /** Of an entrant's link that was opened here. @type {Refused | undefined} */
  linkRefusal;
  /** Called after each question. */
  polled = () => {};
  #clockOffset = 0;
  #isAsking = false;
  #closing = new AbortController();
  /** @type {Map<string, Entrant>} */
  #entrants = new Map();
  /** The organiser's token that this browser has, if the server no longer takes it. */
  #stopped = "";
  /** Whose player the last answer was for. */
  #askedAs = currentPlayer()?.id;

  /** @param {string} id @param {string} [token] from the organiser's link */
  static async load(id, token) {
    const linkRefusal = await takeLinks(id);
    const stored = organiserToken(id);
    const linked = token && (await asOrganiser(id, token));
    if (token && linked) {
      keepOrganiserToken(id, token);
      noteLinkKept(id);
    }
    const own = linked || (stored && (await asOrganiser(id, stored)));
    const found = own || (await fetchTournament(id, playerKey()));
    const live = new LiveTournament(/** @type {TournamentNow} */ (found));
    live.#stopped = own ? "" : (stored ?? "");
    live.linkRefusal = linkRefusal;
    live.hadOrganisersLink = Boolean(token || stored);
    return live;
  }

  /** @param {TournamentNow} tournament */
  constructor(tournament) {
    this.id = tournament.id;
    this.now = tournament;
    this.isOrganiser = tournament.is_organiser;
    this.hadOrganisersLink = false;
    this.#take(tournament, tournament);
  }

  start({ evenIfHidden = false } = {}) {
    const { signal } = this.#closing;
    const poll = () => (document.hidden && !evenIfHidden) || this.#isAsking || this.refresh();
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
    this.#isAsking = true;
    const { trouble, now, isOrganiser } = this;
    try {
      await this.#ask();
      this.trouble = "";
    } catch (error) {
      const status = error instanceof Refused ? error.status : 0;
      if (status === 401) await loadPlayer().catch(() => {});
      else this.trouble = status === 404 ? "gone" : "silent";
    }
    this.#isAsking = false;
    if (this.#closing.signal.aborted) return;
    if (now !== this.now || trouble !== this.trouble || isOrganiser !== this.isOrganiser) redraw();
    this.polled();
  }

  async #ask() {
    const [before, token, player] = [this.now, this.organiserToken, currentPlayer()?.id];
    const own = token && (await asOrganiser(this.id, token, before));
    if (token && !own) this.#stopped = token;
    const known = token || player !== this.#askedAs ? undefined : before;
    const found = own || (await fetchTournament(this.id, playerKey(), known));
    this.#askedAs = player;
    if (found.id === undefined) return;
    this.isOrganiser = found.is_organiser;
    this.#take(found, before);
  }

  /** Makes a call that answers with the tournament.
   * @param {(id: string, token: string | undefined) => Promise<TournamentNow>} call */
  async send(call) {
    const before = this.now;
    this.#take(await call(this.id, this.token), before);
  }

  /** A lower version wins too, as after a restore, unless another answer has overtaken this one.
   * @param {TournamentNow} tournament @param {TournamentNow} before what was known when it was asked for */
  #take(tournament, before) {
    if (this.now !== before && tournament.version < this.now.version) return;
    this.now = tournament;
    this.#clockOffset = tournament.now - Date.now() / 1000;
    this.#entrants = new Map(tournament.entrants.map((entrant) => [entrant.id, entrant]));
    saveTournament(tournament);
  }

  get organiserToken() {
    const token = organiserToken(this.id);
    return token === this.#stopped ? undefined : token;
  }

  /** The organiser's token if this browser has it, or else its player's key. */
  get token() {
    return this.organiserToken ?? playerKey();
  }

  get #links() {
    return heldLinks(this.id).filter(
      ({ entrant = "", link }) => link && this.entrant(entrant)?.link === link,
    );
  }

  /** The entrants who play from this browser: its player, and those whose links were opened here. */
  get own() {
    const ids = new Set([currentPlayer()?.id, ...this.#links.map(({ entrant }) => entrant)]);
    return [...ids].flatMap((id) => this.entrant(id ?? "") ?? []);
  }

  get hasLostLink() {
    return !this.own.length && !this.isOrganiser && heldLinks(this.id).length > 0;
  }

  /** @param {string} id of one of `own` */
  tokenOf(id) {
    return this.linkToken(id) ?? playerKey();
  }

  /** @param {string | undefined} id */
  linkToken(id) {
    return this.#links.find(({ entrant }) => entrant === id)?.token;
  }

  /** @param {RoundTable} table */
  ownAt({ players }) {
    return this.own.find(({ id }) => players.includes(id))?.id;
  }

  /** In the last round. @param {string} id of an entrant */
  tableOf(id) {
    return this.round?.tables.find(({ players }) => players.includes(id));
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

  /** A dialog may still ask for someone whom a restore has taken away. @param {string} id */
  entrant(id) {
    return this.#entrants.get(id);
  }

  /** @param {string} id */
  name(id) {
    const { kind, name = "", number = 1 } = this.entrant(id) ?? {};
    const own = kind === "bot" ? t("page.setup.bot", { level: name }) : name;
    return number > 1 ? `${own} (${number})` : own;
  }

  /** @param {string} id @returns {{round: TournamentRound, table: RoundTable} | undefined} */
  findTable(id) {
    const all = this.now.rounds.flatMap((round) => round.tables.map((table) => ({ round, table })));
    return all.find(({ table }) => table.id === id);
  }
}
