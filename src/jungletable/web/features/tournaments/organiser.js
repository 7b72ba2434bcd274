// What only the organiser sees: their link, pairing the next round, and ending early.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { Refused } from "../../client/errors.js";
import { endTournament, pairRound } from "../../client/tournaments.js";
import { isLinkKept, noteLinkKept } from "../../storage/tournament_links.js";
import { button, errorLine, segments } from "../../ui/controls.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { organisersLink } from "./links.js";
import { openPeople } from "./people.js";

/** @param {boolean} isReal @param {(isReal: boolean) => void} choose */
export function venueChoice(isReal, choose) {
  /** @type {[string, string][]} */
  const venues = [
    ["screen", t("page.tournament.on_screen")],
    ["real", t("page.tournament.real_tables")],
  ];
  return segments(t("page.tournament.venue"), venues, isReal ? "real" : "screen", (venue) =>
    choose(venue === "real"),
  );
}

export class Organiser {
  /** @param {Catalogue} catalogue @param {LiveTournament} live */
  constructor(catalogue, live) {
    this.catalogue = catalogue;
    this.live = live;
  }

  draw() {
    const { live } = this;
    if (!live.isOrganiser)
      return live.hadOrganisersLink ? errorLine(t("page.tournament.organiser_lost")) : nothing;
    const { status, rounds } = live.now;
    const waiting = live.round?.tables.filter(({ result }) => !result).length;
    const label = t("page.tournament.pair", { number: rounds.length + 1 });
    return html`<section class="organiser" aria-labelledby="organiser-title">
      <h2 id="organiser-title">${t("page.tournament.organiser")}</h2>
      ${live.organiserToken && status !== "over" && !isLinkKept(live.id) ? this.#linkToKeep() : nothing}
      ${status === "playing" ? html`<p>${t("page.tournament.waiting_for", { count: waiting })}</p>` : nothing}
      ${live.hasRoundsLeft && status !== "playing" ? button(label, () => this.#confirmPairing(), { primary: true, name: "pair" }) : nothing}
      <div class="button-row">
        ${button(t("page.tournament.people"), () => openPeople(this.catalogue, live), { icon: "people", name: "people" })}
        <a class="button" data-action="projector" href="#/tournament/${live.id}/projector" target="_blank"
          >${t("page.tournament.projector")}</a>
        ${button(t("page.tournament.more"), () => this.#openMore(), { name: "more" })}
      </div>
    </section>`;
  }

  #linkToKeep() {
    const { live, catalogue } = this;
    function kept() {
      noteLinkKept(live.id);
      redraw();
    }
    return html`<div class="link-to-keep">${organisersLink(catalogue, live, new Attempt())}
      ${button(t("page.tournament.link_kept"), kept, { icon: "check", name: "link-kept" })}</div>`;
  }

  #confirmPairing() {
    const { live } = this;
    const round = { number: live.now.rounds.length + 1, real_tables: live.now.real_tables };
    const attempt = new Attempt();
    async function pair() {
      try {
        await live.send((id, token) => pairRound(id, token, round));
      } catch (error) {
        // The answer to an earlier try was lost, or another device was first.
        if (!(error instanceof Refused && error.code === "club.round_exists")) throw error;
        await live.refresh();
      }
      closeDialog();
    }
    /** @param {boolean} isReal */
    function choose(isReal) {
      round.real_tables = isReal;
      redraw();
    }
    openDialog(() => {
      const here = live.now.entrants.filter(({ has_left }) => !has_left);
      const playing = here.filter(({ kind }) => !round.real_tables || kind !== "bot");
      const title = t("page.tournament.pair", round);
      return {
        title,
        body: html`<p>${t("page.tournament.pair_note", { count: playing.length })}</p>
          ${venueChoice(round.real_tables, choose)}
          ${playing.length < here.length ? html`<p class="note">${t("page.tournament.bots_sit_out")}</p>` : nothing}`,
        actions: html`${errorLine(attempt.error)}
          ${button(title, () => attempt.run(pair), { primary: true, name: "pair-now", disabled: attempt.isBusy })}`,
      };
    });
  }

  #openMore() {
    const { live, catalogue } = this;
    const [attempt, title] = [new Attempt(), t("page.tournament.end")];
    openDialog(() => ({
      title: t("page.tournament.organiser"),
      body: html`${organisersLink(catalogue, live, attempt)}
        ${live.now.status === "over" ? nothing : button(title, () => this.#confirmEnd(), { icon: "flag", name: "end" })}`,
    }));
  }

  #confirmEnd() {
    const { live } = this;
    const [attempt, title] = [new Attempt(), t("page.tournament.end")];
    const end = () =>
      attempt.run(async () => {
        await live.send(endTournament);
        closeDialog();
      });
    openDialog(() => {
      const count = live.round?.tables.filter(({ result }) => !result).length;
      const open = live.round?.real_tables
        ? t("page.tournament.end_real", { count })
        : t("page.tournament.end_on_screen", { count });
      return {
        title,
        body: html`${count ? html`<p class="warning"><b>${open}</b></p>` : nothing}
          <p>${t("page.tournament.end_note")}</p>${errorLine(attempt.error)}`,
        actions: html`${button(t("page.cancel"), closeDialog)}
          ${button(title, end, { primary: true, name: "end-now", disabled: attempt.isBusy })}`,
      };
    });
  }
}
