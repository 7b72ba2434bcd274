// What only the organiser sees: pairing the next round, and adding and removing people.

/** @import { Catalogue, Entrant } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { Refused } from "../../client/errors.js";
import { endTournament, enter, leave, pairRound } from "../../client/tournaments.js";
import { organiserToken } from "../../storage/saved_tournaments.js";
import { button, errorLine, segments, select } from "../../ui/controls.js";
import { closeDialog, openConfirmation, openDialog, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt, oneField } from "../player/forms.js";
import { linkRow } from "../sharing/table_links.js";
import { tournamentLink } from "./words.js";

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
  #attempt = new Attempt();

  /** @param {Catalogue} catalogue @param {LiveTournament} live */
  constructor(catalogue, live) {
    this.catalogue = catalogue;
    this.live = live;
  }

  /** @param {Attempt} attempt @param {(id: string, token: string | undefined) => Promise<any>} call */
  #send(attempt, call) {
    const { live } = this;
    return attempt.run(async () => live.take(await call(live.id, live.token)));
  }

  draw() {
    const { live } = this;
    const { status, rounds } = live.now;
    const waiting = live.round?.tables.filter(({ result }) => !result).length;
    const label = t("page.tournament.pair", { number: rounds.length + 1 });
    return html`<section class="organiser" aria-labelledby="organiser-title">
      <h2 id="organiser-title">${t("page.tournament.organiser")}</h2>
      ${status === "playing" ? html`<p>${t("page.tournament.waiting_for", { count: waiting })}</p>` : nothing}
      ${live.hasRoundsLeft && status !== "playing" ? button(label, () => this.#confirmPairing(), { primary: true, name: "pair" }) : nothing}
      ${errorLine(this.#attempt.error)}
      <div class="button-row">
        ${status === "over" ? nothing : button(t("page.tournament.people"), () => this.#openPeople(), { icon: "people", name: "people" })}
        <a class="button" data-action="projector" href="#/tournament/${live.id}/projector" target="_blank"
          >${t("page.tournament.projector")}</a>
        ${button(t("page.tournament.more"), () => this.#openMore(), { name: "more" })}
      </div>
    </section>`;
  }

  #confirmPairing() {
    const { live } = this;
    const round = { number: live.now.rounds.length + 1, real_tables: live.now.real_tables };
    const attempt = new Attempt();
    async function pair() {
      try {
        live.take(await pairRound(live.id, live.token, round));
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

  #openPeople() {
    const { live, catalogue } = this;
    const [attempt, draft] = [new Attempt(), { text: "" }];
    /** @param {Parameters<typeof enter>[2]} other */
    const add = (other) => this.#send(attempt, (id, token) => enter(id, token, other));
    const addGuest = () =>
      this.#send(attempt, async (id, token) => {
        if (!draft.text.trim()) throw new Error(t("page.tournament.guest_first"));
        const after = await enter(id, token, { name: draft.text });
        draft.text = "";
        return after;
      });
    /** @param {Entrant} entrant */
    const row = ({ id, has_left }) => {
      const [label, name, act] = has_left
        ? [t("page.tournament.bring_back"), "bring-back", () => add({ id })]
        : [t("page.tournament.remove"), "remove", () => this.#confirmRemoval(id)];
      return html`<li data-entrant=${id}><bdi>${live.name(id)}</bdi>
        ${has_left ? html`<small>${t("page.tournament.left")}</small>` : nothing}
        ${button(label, act, { name, disabled: attempt.isBusy || (has_left && !live.hasRoundsLeft) })}</li>`;
    };
    openDialog(() => {
      const field = { label: t("page.tournament.guest"), letters: catalogue.name_letters };
      const action = { label: t("page.tournament.add"), name: "add-guest", act: addGuest };
      const addBot = t("page.tournament.add_bot");
      const bots = catalogue.levels.map((level) => [level, t("page.setup.bot", { level })]);
      const adding = html`${oneField(draft, field, { ...action, disabled: attempt.isBusy })}
        ${select(addBot, [["", addBot], ...bots], "", (level) => add({ level }), attempt.isBusy)}`;
      return {
        title: t("page.tournament.people"),
        body: html`${live.hasRoundsLeft ? adding : nothing}${errorLine(attempt.error)}
          <ul class="people">${live.now.entrants.toReversed().map(row)}</ul>`,
      };
    });
  }

  /** @param {string} entrant */
  #confirmRemoval(entrant) {
    const warning = t("page.tournament.remove_note", { name: this.live.name(entrant) });
    openConfirmation(t("page.tournament.remove"), warning, "remove-now", () => {
      closeDialog();
      this.#send(this.#attempt, (id, token) => leave(id, token, entrant));
    });
  }

  #openMore() {
    const { live, catalogue } = this;
    const [token, label] = [organiserToken(live.id), t("page.tournament.organiser_link")];
    const title = t("page.tournament.end");
    const end = () =>
      openConfirmation(title, t("page.tournament.end_note"), "end-now", () => {
        closeDialog();
        this.#send(this.#attempt, endTournament);
      });
    const link = html`<h3>${label}</h3><p class="note">${t("page.tournament.organiser_note")}</p>
      ${linkRow(label, `${tournamentLink(catalogue, live)}/organiser/${token}`)}`;
    openDialog(() => ({
      title: t("page.tournament.organiser"),
      body: html`${token ? link : html`<p>${t("page.tournament.organiser_by_key")}</p>`}
        ${live.now.status === "over" ? nothing : button(title, end, { icon: "flag", name: "end" })}`,
    }));
  }
}
