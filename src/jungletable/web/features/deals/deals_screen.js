// The deal of the day: the way into it, or its result beside the expert's, and a calendar.

/** @import { Catalogue, ListedGame, Progress } from "../../client/types.js" */
/** @import { Comparison, Turn } from "./experts_game.js" */
import { fetchProgress } from "../../client/history.js";
import { GAMES } from "../../games/index.js";
import { dayOf } from "../../storage/days.js";
import { freshHistorySources } from "../../storage/finished_games.js";
import { savedTables } from "../../storage/saved_tables.js";
import { hasEnded } from "../../storage/table_state.js";
import { button, errorLine } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { go, setAddress } from "../../ui/navigation.js";
import { openDialog, redraw, whileHere } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { number, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { rivalCard } from "../rivals/rival_card.js";
import { drawBlock } from "../rules/article.js";
import { startTable } from "../setup/start_table.js";
import { copyButton, pageLink, sendButton } from "../sharing/table_links.js";
import { calendar, dayWords } from "./calendar.js";
import { dayIn, dayText, dealOf, dealPlan, rivalOf } from "./daily_deal.js";
import { compareWithExpert } from "./experts_game.js";

/** @param {Catalogue} catalogue @param {string} game @param {string} date in the address */
export async function dealsScreen(catalogue, game, date = "") {
  const { deals } = await fetchProgress(await freshHistorySources(), game);
  const day = dayIn(date);
  return new DealsScreen(catalogue, game, deals, day > 0 && day <= dayOf() + 1 ? day : dayOf());
}

/** @param {number} seat @param {{scores: number[]}} result */
const leadOf = (seat, { scores }) => scores[seat] - Math.max(...scores.toSpliced(seat, 1));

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
    const hasPoints = Boolean(GAMES[this.game].partName);
    /** @param {string} name @param {{scores: number[], places: number[]}} result */
    const row = (name, result) => html`<tr><th scope="row">${name}</th>
      <td>${t(`page.tournament.place.${result.places[seat]}`)}</td>
      ${hasPoints ? html`<td>${number(result.scores[seat])}</td><td><b>${signed(leadOf(seat, result))}</b></td>` : nothing}</tr>`;
    const heads = ["place", ...(hasPoints ? ["score", "lead"] : [])].map(
      (name) => html`<th scope="col">${t(`page.deals.${name}`)}</th>`,
    );
    const again = () => this.#compared.delete(own.id) && redraw();
    const failure =
      found &&
      "error" in found &&
      html`${errorLine(reason(found.error))}${button(t("page.retry"), again, { name: "retry" })}`;
    return html`<table><thead><tr><td></td>${heads}</tr></thead><tbody>
        ${row(t(own.is_unaided === false ? "page.deals.you_helped" : "page.history.you"), resultOf(own))}
        ${best ? row(t("bot.level.expert"), best) : nothing}
      </tbody></table>
      ${found ? failure || nothing : html`<p class="note" role="status">${t("page.deals.thinking")}</p>`}
      ${button(t("page.share"), () => this.#share(own, best), { primary: true, icon: "share", name: "share-menu" })}
      ${best ? this.#parting(own, best) : nothing}`;
  }

  /** @param {ListedGame} own @param {Comparison} best */
  #parting({ id }, { parting, isSame }) {
    if (!parting) return isSame ? html`<p>${t("page.deals.same")}</p>` : nothing;
    /** @param {string} name @param {Turn} turn */
    const shown = (name, turn) =>
      html`<h4>${name}</h4>${drawBlock(GAMES[this.game], { kind: "figure", html: "", ...turn })}`;
    return html`<div class="parting"><h3>${t("page.deals.parted", { round: parting.round })}</h3>
      ${shown(t("page.history.you"), parting.own)}${shown(t("bot.level.expert"), parting.best)}
      <a class="button" data-action="review" href="#/table/${id}/review">${t("page.study.review_game")}</a>
    </div>`;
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
    openDialog(() => ({
      title: t("page.share"),
      body: html`<p class="shared-text">${text}</p>`,
      actions: html`${copyButton(text)}${sendButton({ text }, true)}`,
    }));
  }
}
