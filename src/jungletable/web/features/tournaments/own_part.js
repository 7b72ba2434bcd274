// What a tournament asks of this browser's entrants now: to enter, to go to a table, or to wait.

/** @import { Catalogue, Entrant } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { enter, leave } from "../../client/tournaments.js";
import { currentPlayer, playerKey } from "../../storage/player.js";
import { settings } from "../../storage/settings.js";
import { button, errorLine } from "../../ui/controls.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { becomePlayer } from "../player/account.js";
import { Attempt, oneField } from "../player/forms.js";
import { recoveryOffer } from "../player/recovery_offer.js";
import { openSignIn } from "../player/sign_in_dialog.js";
import { lineNote } from "../sharing/table_links.js";
import { followButton } from "./followed_table.js";
import { openEntrant } from "./people.js";
import { openResult } from "./result_dialog.js";
import { seatList, tableLink, whereabouts } from "./round_table.js";

export class OwnPart {
  #attempt = new Attempt();
  #draft = { text: settings.name };

  /** @param {Catalogue} catalogue @param {LiveTournament} live */
  constructor(catalogue, live) {
    this.catalogue = catalogue;
    this.live = live;
  }

  draw() {
    const { own, linkRefusal, hasLostLink } = this.live;
    const lost = hasLostLink ? t("page.tournament.link_lost") : "";
    const parts = own.length ? own.map((entrant) => this.#part(entrant)) : [this.#outsider()];
    return html`${errorLine(linkRefusal ? reason(linkRefusal) : lost)}
      ${parts.map((part) => (part === nothing ? part : html`<section class="own-part" aria-live="polite">${part}</section>`))}
      ${errorLine(this.#attempt.error)}${own.some(({ id }) => id === currentPlayer()?.id) ? recoveryOffer() : nothing}`;
  }

  /** @param {string} name @param {string | undefined} token */
  #enterButton(name, token) {
    const { live } = this;
    const act = () => this.#attempt.run(() => live.send((id) => enter(id, token)));
    const looks = { name: "enter", disabled: this.#attempt.isBusy, primary: !live.isOrganiser };
    return html`${button(t("page.tournament.enter_as", { name: brief(name) }), act, looks)}${this.#lateNote()}`;
  }

  #lateNote() {
    return this.live.round ? html`<p class="note">${t("page.tournament.late_note")}</p>` : nothing;
  }

  #outsider() {
    const { live } = this;
    const [player, isOver] = [currentPlayer(), live.now.status === "over"];
    if (live.isOrganiser && !live.hasRoundsLeft) return nothing;
    if (player && isOver) return nothing;
    const act = () =>
      this.#attempt.run(async () => {
        await becomePlayer(this.#draft.text);
        await live.send((id) => enter(id, playerKey()));
      });
    const field = { label: t("page.friends.name"), letters: this.catalogue.name_letters };
    const action = { label: t("page.tournament.enter"), name: "enter", act };
    const form = player
      ? this.#enterButton(player.name, playerKey())
      : html`${oneField(this.#draft, field, { ...action, disabled: this.#attempt.isBusy })}${this.#lateNote()}`;
    const closed = isOver ? nothing : html`<p>${t("page.tournament.too_late")}</p>`;
    const signIn = () => openSignIn(() => live.refresh().then(redraw));
    return html`${live.hasRoundsLeft ? form : closed}
      ${live.isOrganiser || isOver ? nothing : html`<p class="note">${player ? t("page.tournament.ask_for_link") : t("page.tournament.way_back")}</p>`}
      ${player ? nothing : button(t("page.player.with_code"), signIn, { name: "sign-in" })}${lineNote()}`;
  }

  /** @param {Entrant} entrant */
  #part({ id, has_left, is_removed }) {
    const { live } = this;
    const { round, now } = live;
    const [name, table] = [live.name(id), live.tableOf(id)];
    const whose = live.own.length > 1 ? html`<b><bdi>${name}</bdi></b>` : nothing;
    const rank = now.standings.find(({ player }) => player === id)?.rank;
    if (now.status === "over" && rank)
      return html`${whose}<h2>${t("page.tournament.final_rank", { rank, count: now.standings.length })}</h2>`;
    if (is_removed)
      return html`${whose}<h2>${t("page.tournament.was_removed")}</h2>
        ${live.hasRoundsLeft ? html`<p>${t("page.tournament.ask_to_return")}</p>` : nothing}`;
    if (has_left)
      return html`${whose}<h2>${t("page.tournament.has_left")}</h2>
        ${live.hasRoundsLeft ? this.#enterButton(name, live.tokenOf(id)) : nothing}`;
    const wait = live.hasRoundsLeft ? t("page.tournament.wait") : t("page.tournament.wait_for_end");
    if (!round || !table)
      return html`<h2>${t("page.tournament.entered", { name: brief(name) })}</h2><p>${wait}</p>`;
    const go = round.real_tables
      ? html`${button(t("page.tournament.give_result"), () => openResult(live, round, table), { primary: true, name: "result" })}
        ${followButton(this.catalogue, live, table)}`
      : tableLink(live, table, t("page.tournament.play"), {
          name: "play",
          primary: true,
          entrant: id,
        });
    const isDue = !table.result && !table.is_closed;
    const closed = html`<p>${t("page.tournament.own_closed")}</p>`;
    return html`${whose}<h2 class=${isDue ? "whereabouts" : ""}>${whereabouts(round, table, id)}</h2>
      ${seatList(live, table)}${isDue ? go : table.result ? html`<p>${wait}</p>` : closed}`;
  }

  /** For the foot of the page. */
  buttons() {
    const { live, catalogue } = this;
    const here = live.now.status === "over" ? [] : live.own.filter(({ has_left }) => !has_left);
    return here.map(({ id }) => {
      const [title, token] = [t("page.tournament.leave"), live.tokenOf(id)];
      const confirm = () =>
        openConfirmation(title, t("page.tournament.leave_note"), "leave-now", () => {
          closeDialog();
          scrollTo(0, 0); // where an error would show
          this.#attempt.run(() => live.send((event) => leave(event, token, id)));
        });
      const rename = () => openEntrant(catalogue, live, id, token);
      return html`${live.own.length > 1 ? html`<b><bdi>${live.name(id)}</bdi></b>` : nothing}
        <div class="button-row">
          ${button(t("page.tournament.rename"), rename, { name: "rename" })}
          ${button(title, confirm, { icon: "flag", name: "leave" })}
        </div>`;
    });
  }
}
