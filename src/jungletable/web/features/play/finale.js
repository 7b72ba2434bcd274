// The result of a game. When it is reached in front of the player, it is counted out and cheered.

import { keepResult } from "../../storage/finished_games.js";
/** @import { Catalogue, Milestones } from "../../client/types.js" */
/** @import { LiveSession } from "../../table/session/live_session.js" */
/** @import { Play } from "../../table/types.js" */
import { endingWords, resultTitle } from "../../table/panels/prompt_panel.js";
import { button } from "../../ui/controls.js";
import { isStill, paced } from "../../ui/effects/animation.js";
import { sound } from "../../ui/effects/sound.js";
import { upTo } from "../../ui/geometry.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { SEATS } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
/** @import { TurnSending } from "../links/turn_sending.js" */
import { challengeButton } from "../links/challenge_button.js";
import { fetchRatingLine } from "../player/ratings.js";
import { hostsCount, nextStep, resultButtons } from "../real_table/ending.js";
import { rematchButton, reviewLink } from "./menus.js";
import { milestoneLines, milestonesAt } from "./milestones.js";
import { shareButton } from "./result_picture.js";

const LAST_MOVE_TIME = 1500; // for it to be seen
const PART_TIME = 1300;
const CONFETTI = 36;

export class Finale {
  /** How many parts of the score are shown, while the count goes on. @type {number | undefined} */
  #counted;
  #isCheering = false;
  #timer = 0;
  /** Whether the show is still to come. A game that was over when it was opened has none. */
  #isDue;
  /** @type {() => unknown} */
  #ratingLine = () => nothing;
  /** @type {Milestones | null} */
  #milestones = null;

  /** @param {LiveSession} session @param {Play} play @param {Catalogue} catalogue
   * @param {TurnSending} [sending] of a game by link */
  constructor(session, play, catalogue, sending) {
    this.sending = sending;
    this.catalogue = catalogue;
    this.session = session;
    this.play = play;
    this.#isDue = session.mode !== "over";
  }

  /** A game that was given up is not counted out. */
  get #titles() {
    const { resigned, seats, is_ruled } = this.session.table;
    return is_ruled || resigned.length === seats.length - 1 ? [] : this.play.countingTitles();
  }

  /** Whether the winner is not to be named yet. */
  get isSecret() {
    const isToCount = this.#isDue && !isStill() && this.#titles.length > 0;
    return isToCount || this.#counted !== undefined;
  }

  /** The game has just been shown to its end. */
  begin() {
    const { real, id } = this.session.table;
    (real ? keepResult(id).then(redraw) : this.#loadMilestones()).catch(() => {});
    const delay = this.#isDue && !isStill() ? paced(LAST_MOVE_TIME) : 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.session.mode === "over") this.open();
      else this.#isDue = false; // the player is looking back
    }, delay);
  }

  open() {
    const { session, play } = this;
    const isNew = this.#isDue;
    this.close();
    this.#isDue = this.#isCheering = false;
    this.#counted = undefined;
    openDialog(() => ({
      title: this.#titles[(this.#counted ?? 0) - 1] ?? this.title,
      body: this.#body(),
      actions: html`<div class="button-row ${this.#counted ? "held-back" : ""}">
        ${shareButton(session, play)}${reviewLink(session)}${this.nextButton()}
      </div>${this.#counted ? button(t("page.prompt.skip"), () => this.#finish(), { icon: "skip", name: "skip-count" }) : nothing}`,
    }));
    this.#loadRating().catch(() => {});
    if (isNew) this.#countOn();
    else redraw();
  }

  get title() {
    return hostsCount(this.session)?.title ?? resultTitle(this.session);
  }

  nextButton() {
    const { session, catalogue, sending } = this;
    if (sending?.isDue) return sending.button();
    return session.table.real ? nextStep(catalogue, session) : rematchButton(session);
  }

  close() {
    clearTimeout(this.#timer);
  }

  async #loadRating() {
    const { table } = this.session;
    if (!table.rated || table.seat === null) return;
    this.#ratingLine = await fetchRatingLine(table);
    redraw();
  }

  async #loadMilestones() {
    const { table, isShared, hasGivenUp } = this.session;
    if (isShared || hasGivenUp || table.seat === null) return;
    this.#milestones = await milestonesAt(table);
    redraw();
  }

  #body() {
    const { id, seat, can_challenge } = this.session.table;
    const ending = hostsCount(this.session)?.words ?? endingWords(this.session);
    const skip = () => {
      if (this.#counted) return this.#finish();
      this.#isCheering = false;
      redraw();
    };
    return html`
      <div class="result ${this.#isCheering ? "cheering" : ""}" .style=${`--pace:${paced(1)}`} @click=${skip}>
        ${ending ? html`<p>${ending}</p>` : nothing}
        ${this.#counted ? nothing : this.#ratingLine()}
        ${this.#counted ? nothing : milestoneLines(this.session, this.#milestones)}
        ${this.#counted || !can_challenge || seat === null ? nothing : challengeButton(this.catalogue, id)}
        ${this.play.result(this.#counted)}
        ${this.#counted || !this.session.table.real ? nothing : resultButtons(this.session, () => this.open())}
        ${this.#isCheering ? confetti(this.session.table.winners ?? []) : nothing}
      </div>`;
  }

  #countOn() {
    const counted = this.#counted ?? 0;
    const isWatched = document.querySelector("dialog[open] .result") && !isStill();
    if (!isWatched || counted === this.#titles.length) return this.#finish();
    this.#counted = counted + 1;
    this.#timer = setTimeout(() => this.#countOn(), paced(PART_TIME));
    sound("gain");
    redraw();
  }

  #finish() {
    this.close();
    this.#counted = undefined;
    this.#isCheering = !isStill() && !this.session.hasGivenUp;
    sound("end");
    redraw();
  }
}

/** In gold and the winners' colours. @param {number[]} winners */
function confetti(winners) {
  const colours = ["#f7c93f", ...winners.map((seat) => SEATS[seat].fill)];
  // This scatters the pieces, the same way at every drawing.
  const pieces = upTo(CONFETTI).map((piece) => {
    const style = `left:${(piece * 37) % 100}%;--lag:${(piece ** 3 % 23) / 20}s`;
    return html`<i .style=${`${style};background:${colours[piece % colours.length]}`}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
