// What a tournament asks of this browser's player now: to enter, to go to a table, or to wait.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { enter, leave } from "../../client/tournaments.js";
import { currentPlayer, playerKey } from "../../storage/player.js";
import { settings } from "../../storage/settings.js";
import { button, errorLine } from "../../ui/controls.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { becomePlayer } from "../player/account.js";
import { Attempt, oneField } from "../player/forms.js";
import { openSignIn } from "../player/sign_in_dialog.js";
import { lineNote } from "../sharing/table_links.js";
import { openResult } from "./result_dialog.js";
import { seatList, tableName } from "./round_table.js";

export class OwnPart {
  #attempt = new Attempt();
  #draft = { text: settings.name };

  /** @param {Catalogue} catalogue @param {LiveTournament} live */
  constructor(catalogue, live) {
    this.catalogue = catalogue;
    this.live = live;
  }

  draw() {
    const { own, hasRoundsLeft } = this.live;
    const isOut = !own || own.has_left;
    if (isOut && !hasRoundsLeft) return nothing;
    return html`<section class="own-part" aria-live="polite">
      ${isOut ? this.#entry() : this.#table()}${errorLine(this.#attempt.error)}
    </section>`;
  }

  #entry() {
    const { live } = this;
    const player = currentPlayer();
    const act = () =>
      this.#attempt.run(async () => {
        await becomePlayer(this.#draft.text);
        live.take(await enter(live.id, playerKey()));
      });
    const looks = { name: "enter", disabled: this.#attempt.isBusy };
    const field = { label: t("page.friends.name"), letters: this.catalogue.name_letters };
    const signIn = () => openSignIn(redraw);
    return html`
      ${
        player
          ? button(t("page.tournament.enter_as", { name: brief(player.name) }), act, {
              ...looks,
              primary: !live.isOrganiser,
            })
          : html`${oneField(this.#draft, field, { ...looks, label: t("page.tournament.enter"), act })}
            ${button(t("page.player.with_code"), signIn, { name: "sign-in" })}`
      }
      ${live.round ? html`<p class="note">${t("page.tournament.late_note")}</p>` : nothing}${lineNote()}`;
  }

  #table() {
    const { live } = this;
    const { round, now } = live;
    const id = live.own?.id ?? "";
    const table = round?.tables.find(({ players }) => players.includes(id));
    if (now.status === "over") {
      const rank = now.standings.find(({ player }) => player === id)?.rank;
      return html`<h2>${t("page.tournament.final_rank", { rank, count: now.standings.length })}</h2>`;
    }
    if (!round || !table)
      return html`<h2>${t("page.tournament.entered", { name: brief(live.name(id)) })}</h2>
      <p>${t("page.tournament.wait")}</p>`;
    const seat = t("page.tournament.seat", { number: table.players.indexOf(id) + 1 });
    const go = round.real_tables
      ? button(t("page.tournament.give_result"), () => openResult(live, round, table), {
          primary: true,
          name: "result",
        })
      : html`<a class="button primary" data-action="play" href="#/table/${table.id}">${t("page.tournament.play")}</a>`;
    const wait = live.hasRoundsLeft ? t("page.tournament.wait") : t("page.tournament.wait_for_end");
    return html`<h2 class=${table.result ? "" : "whereabouts"}>${tableName(round, table)} · ${seat}</h2>
      ${seatList(live, table)}${table.result ? html`<p>${wait}</p>` : go}`;
  }

  leaveButton() {
    const { live } = this;
    const { own } = live;
    if (!own || own.has_left || live.now.status === "over") return nothing;
    const title = t("page.tournament.leave");
    const confirm = () =>
      openConfirmation(title, t("page.tournament.leave_note"), "leave-now", () => {
        closeDialog();
        scrollTo(0, 0); // where an error would show
        this.#attempt.run(async () => live.take(await leave(live.id, playerKey(), own.id)));
      });
    return button(title, confirm, { icon: "flag", name: "leave" });
  }
}
