// The deal of the day: the way into it, or its result beside the expert's, and a calendar.

/** @import { Catalogue, ListedGame, Progress } from "../../client/types.js" */
/** @import { Comparison } from "./experts_game.js" */
import { fetchProgress } from "../../client/history.js";
import { GAMES } from "../../games/index.js";
import { dayOf } from "../../storage/days.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { savedTables } from "../../storage/saved_tables.js";
import { hasEnded } from "../../storage/table_state.js";
import { button, errorLine } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { go, setAddress } from "../../ui/navigation.js";
import { redraw, whileHere } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { challengeButton } from "../links/challenge_button.js";
import { leadOf, partingView, resultsTable } from "../review/side_by_side.js";
import { rivalCard } from "../rivals/rival_card.js";
import { startTable } from "../setup/start_table.js";
import { showText } from "../sharing/send_text.js";
import { pageLink } from "../sharing/table_links.js";
import { calendar, dayWords } from "./calendar.js";
import { dayIn, dayText, dealOf, dealPlan, rivalOf } from "./daily_deal.js";
import { compareWithExpert } from "./experts_game.js";

/** @param {Catalogue} catalogue @param {string} game @param {string} date in the address */
export async function dealsScreen(catalogue, game, date = "") {
  const { deals } = await fetchProgress(await freshHistorySources(), game);
  const day = dayIn(date);
  return new DealsScreen(catalogue, game, deals, day > 0 && day <= dayOf() + 1 ? day : dayOf());
}

/** @param {ListedGame} own */
const resultOf = ({ seats }) => ({
  scores: seats.map(({ score }) => score),
  places: seats.map(({ place }) => place),
});

class DealsScreen {
  /** By the player's table. @type {Map<string, Comparison | {error: unknown} | null>} */
  #compared = new Map();

  /** @param {Catalogue} catalogue @param {string} game @param {Progress["deals"]} deals @param {number} day */
  constructor(catalogue, game, deals, day) {
    this.catalogue = catalogue;
    this.game = game;
    this.deals = deals;
    this.day = day;
  }

  /** @returns {ListedGame | undefined} */
  get #own() {
    return this.deals[dealOf(this.game, this.day)];
  }

  drawn() {
    const own = this.#own;
    if (!own || this.#compared.has(own.id)) return;
    this.#compared.set(own.id, null);
    compareWithExpert(own)
      .catch((error) => ({ error }))
      .then((found) => this.#compared.set(own.id, found))
      .then(redraw);
  }

  draw() {
    const [{ game, day }, own] = [this, this.#own];
    /** @param {number} chosen */
    const choose = (chosen) => {
      this.day = chosen;
      setAddress(`#/deals/${game}/${dayText(chosen)}`);
      redraw();
    };
    const body = html`<section class="deal">
        <h2>${dayWords(day)}</h2>${rivalCard(game, rivalOf(game, day))}${own ? this.#result(own) : this.#invitation()}
      </section>
      <section>${calendar(day, (one) => this.deals[dealOf(game, one)]?.standing, choose)}</section>`;
    const title = `${t(`${game}.name`)} · ${t("page.deals.title")}`;
    return page({ place: "play", title, kind: "reading", game }, body);
  }

  #invitation() {
    const plan = dealPlan(this.catalogue, this.game, this.day);
    const begun = savedTables().find((table) => table.deal === plan.deal && !hasEnded(table));
    const play = () =>
      begun ? go(`#/table/${begun.id}`) : startTable(plan).catch(whileHere(showError));
    return html`<p>${t(`page.deals.note.${this.game}`)}</p>
      ${button(t(begun ? "page.deals.go_on" : "page.deals.play"), play, { primary: true, icon: "play", name: "play" })}`;
  }

  /** @param {ListedGame} own */
  #result(own) {
    const [found, seat] = [this.#compared.get(own.id), own.seat ?? 0];
    const best = found && !("error" in found) ? found : undefined;
    const name = t(own.is_unaided === false ? "page.deals.you_helped" : "page.history.you");
    const results = [
      { name, ...resultOf(own) },
      ...(best ? [{ ...best, name: t("bot.level.expert") }] : []),
    ];
    const again = () => this.#compared.delete(own.id) && redraw();
    const failure =
      found &&
      "error" in found &&
      html`${errorLine(reason(found.error))}${button(t("page.retry"), again, { name: "retry" })}`;
    return html`${resultsTable(this.game, seat, results)}
      ${found ? failure || nothing : html`<p class="note" role="status">${t("page.deals.thinking")}</p>`}
      ${button(t("page.share"), () => this.#share(own, best), { primary: true, icon: "share", name: "share-menu" })}
      ${own.is_kept && !own.seats[seat].resigned ? challengeButton(this.catalogue, own.id) : nothing}
      ${best ? partingView(this.game, own.id, best.parting, t("bot.level.expert")) : nothing}`;
  }

  /** It names no tile, roll or move. @param {ListedGame} own @param {Comparison} [best] */
  #share(own, best) {
    const [{ game, day }, seat] = [this, own.seat ?? 0];
    /** @param {string} name @param {{scores: number[], places: number[]}} result */
    function line(name, result) {
      const lead = GAMES[game].partName ? ` (${signed(leadOf(seat, result))})` : "";
      return t("page.deals.line", {
        name,
        result: t(`page.tournament.place.${result.places[seat]}`) + lead,
      });
    }
    const text = [
      t("page.deals.heading", {
        game: t(`${game}.name`),
        date: dayText(day),
        level: rivalOf(game, day),
      }),
      line(t(own.is_unaided === false ? "page.deals.me_helped" : "page.deals.me"), resultOf(own)),
      best && line(t("bot.level.expert"), best),
      pageLink(this.catalogue, `deals/${game}/${dayText(day)}`),
    ]
      .filter(Boolean)
      .join("\n");
    showText(text);
  }
}
