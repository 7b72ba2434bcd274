// The list of finished games, to filter, replay, review and download.

/** @import { Filter, Partly, Sources } from "../../client/history.js" */
/** @import { GameList, ListedGame } from "../../client/types.js" */
import { fetchGames } from "../../client/history.js";
import { fetchRecordText } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { button, errorLine, fileButton, iconButton, select } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { showError } from "../../ui/error_dialog.js";
import { setAddress } from "../../ui/navigation.js";
import { redraw, whileHere } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { number, t, wholePercent } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { emptyState } from "../frame/rows.js";
import { expansionNote } from "../setup/expansion_note.js";
import { pack } from "../study_common/links.js";
import { historyPage } from "./page.js";
import { dateWords, resultWords, rivalName } from "./words.js";

const RESULTS = ["won", "shared", "lost"];

/** The filter is in the address, so that Back returns to it. A name may hold any letter, so a
 * rival's key is written in hexadecimal. @param {Filter} filter */
export function gamesAddress({ game, result, rival }) {
  const bytes = [...new TextEncoder().encode(rival ?? "")];
  const key = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return `#/history/${game ?? "all"}/${result ?? "all"}/${key}`.replace(/(\/all)?\/$/, "");
}

/** @param {(string | undefined)[]} address the parts after "history"
 * @param {(file: File) => void} openRecord */
export async function gamesScreen([game = "", result = "", key = ""], openRecord) {
  const bytes = Uint8Array.from(key.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const filter = {
    game: Object.hasOwn(GAMES, game) ? game : undefined,
    result: RESULTS.find((name) => name === result),
    rival: new TextDecoder().decode(bytes) || undefined,
  };
  const sources = await freshHistorySources();
  return new GamesScreen(sources, filter, await fetchGames(sources, filter, 0), openRecord);
}

class GamesScreen {
  /** @type {unknown} */
  #error;
  /** The call under way, if it is the latest. @type {object | undefined} */
  #asking;
  /** The filter that `list` answers. */
  #shown;

  /** @param {Sources} sources @param {Filter} filter @param {GameList & Partly} list
   * @param {(file: File) => void} openRecord */
  constructor(sources, filter, list, openRecord) {
    this.openRecord = openRecord;
    this.sources = sources;
    this.filter = filter;
    this.#shown = filter;
    this.list = list;
  }

  close() {
    this.#asking = undefined;
  }

  /** @param {Filter} filter @param {ListedGame[]} kept the games that the new ones follow */
  async #load(filter, kept) {
    const asking = fetchGames(this.sources, filter, kept.length);
    [this.filter, this.#asking, this.#error] = [filter, asking, undefined];
    redraw();
    const [answer] = await Promise.allSettled([asking]);
    if (this.#asking !== asking) return;
    this.#asking = undefined;
    if (answer.status === "fulfilled") {
      // A game that has ended meanwhile shifts the pages by one.
      const added = answer.value.games.filter(({ id }) => !kept.some((game) => game.id === id));
      this.list = { ...answer.value, games: [...kept, ...added] };
      this.#shown = filter;
      setAddress(gamesAddress(filter));
    } else [this.filter, this.#error] = [this.#shown, answer.reason];
    redraw();
  }

  /** @param {keyof Filter} name @param {string} label @param {string} all @param {string[][]} choices */
  #select(name, label, all, choices) {
    /** @param {string} value */
    const choose = (value) => this.#load({ ...this.filter, [name]: value || undefined }, []);
    return select(label, [["", all], ...choices], this.filter[name] ?? "", choose);
  }

  #filters() {
    const games = Object.keys(GAMES).map((game) => [game, t(`${game}.name`)]);
    const rivals = this.list.rivals.map((rival) => [rival.key, rivalName(rival)]);
    const results = RESULTS.map((name) => [name, t(`page.history.result.${name}`)]);
    return html`<div class="filters">
      ${this.#select("game", t("page.history.game"), t("page.history.any_game"), games)}
      ${this.#select("rival", t("page.history.rival"), t("page.history.any_rival"), rivals)}
      ${this.#select("result", t("page.history.outcome"), t("page.history.any_result"), results)}
    </div>`;
  }

  draw() {
    const { games, count, rivals, isPartial } = this.list;
    const disabled = Boolean(this.#asking);
    const more = () => this.#load(this.filter, games);
    const game = this.filter.game ?? games[0]?.game ?? Object.keys(GAMES)[0];
    const body = rivals.length
      ? html`${this.#filters()}
        <p class="note" role="status">${t("page.history.count", { count })}</p>
        <ul class="past-games" aria-busy=${disabled}>${games.filter(({ game }) => game in GAMES).map(row)}</ul>
        ${errorLine(this.#error ? reason(this.#error) : "")}
        ${games.length < count ? button(t("page.history.more"), more, { name: "more", disabled }) : nothing}`
      : emptyState(GAMES[game].cover(), t("page.home.none"), t("page.home.play_one"), "#/");
    const opener = fileButton(t("page.home.open_record"), "record-file", this.openRecord);
    return historyPage("history", game, html`${body}${opener}`, isPartial);
  }
}

/** A race has places, and no points. @param {ListedGame} game @param {ListedGame["seats"][number]} seat */
function scoreWords({ game }, { resigned, score, place }) {
  if (resigned) return t("page.history.resigned");
  return GAMES[game].partName ? number(score) : t(`page.tournament.place.${place}`);
}

/** @param {ListedGame} game */
function row(game) {
  const { seats, accuracy, rating } = game;
  const ended = new Date(game.ended_at * 1000);
  const notes = [
    accuracy === null ? "" : t("page.history.accuracy", { accuracy: wholePercent(accuracy) }),
    rating === null ? "" : t("page.history.rating", { rating }),
    game.from_start ? "" : t("page.history.from_record"),
    game.is_kept ? "" : t("page.status.gone"),
  ];
  return html`<li data-standing=${game.standing ?? nothing}>
    <p class="past-head">
      <b>${t(`${game.game}.name`)}</b>
      <time datetime=${ended.toISOString()}>${dateWords(ended.getTime())}</time>
      <strong>${resultWords(game)}</strong>
    </p>
    ${expansionNote(game)}
    <p class="saved-seats">${seats.map(
      (seat, index) => html`<span class=${index === game.seat ? "own" : ""}
        >${badge(index)}<bdi>${rivalName(seat)}</bdi><b>${scoreWords(game, seat)}</b></span>`,
    )}</p>
    <div class="past-foot">
      <p class="note">${notes.filter(Boolean).join(" · ")}</p>
      ${game.is_kept ? actions(game, ended) : nothing}
    </div>
  </li>`;
}

/** A finished game has no secrets, so its record needs no token.
 * @param {ListedGame} game @param {Date} ended */
function actions({ id, game }, ended) {
  /** @param {(record: string) => unknown} use */
  const withRecord = (use) => () =>
    fetchRecordText(id, []).then(whileHere(use), whileHere(showError));
  const replay = withRecord(async (record) => {
    location.hash = `#/analysis/${await pack(record)}/0`;
  });
  const download = withRecord((record) =>
    saveFile(new Blob([record], { type: "text/plain" }), game, "txt", ended),
  );
  return html`<div class="past-actions">
    ${button(t("page.history.replay"), replay, { name: "replay" })}
    <a class="button" data-action="review" href="#/table/${id}/review">${t("page.history.review")}</a>
    ${iconButton("download", t("page.menu.download"), download)}
  </div>`;
}
