// A link with a turn. It leads on to this device's table, or offers a seat if there is none.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { TurnLink } from "./envelope.js" */
import { GAMES } from "../../games/index.js";
import { changeSettings } from "../../storage/settings.js";
import { button, typed } from "../../ui/controls.js";
import { goInstead } from "../../ui/navigation.js";
import { whileHere } from "../../ui/screen.js";
import { seatNames } from "../../ui/seats.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { expansionNote } from "../setup/expansion_note.js";
import { ownName, senderOf } from "./addresses.js";
import { gameIn } from "./envelope.js";
import { FirstSight } from "./first_sight.js";
import { catchUp, tablesOf, takeLinkedSeat } from "./linked_tables.js";

/** @extends {FirstSight<TurnLink>} */
export class TurnScreen extends FirstSight {
  #name = ownName();
  #open = whileHere((/** @type {string} */ id) => goInstead(`#/table/${id}`));
  /** Whether the link has been tried at each of the game's tables here. */
  #isCompared = false;

  /** @param {Catalogue} catalogue @param {TurnLink} link */
  constructor(catalogue, link) {
    super(link);
    this.catalogue = catalogue;
  }

  opened() {
    this.run(async () => {
      const id = await catchUp(this.link);
      if (id) this.#open(id);
      else this.#isCompared = true;
    });
  }

  /** @param {number} seat */
  async #sit(seat) {
    const { link } = this;
    const isUnnamed = !link.names[seat] && seat === link.due;
    const names = isUnnamed ? link.names.with(seat, this.#name.trim()) : link.names;
    // Another tab may have been first.
    const known = this.#isApart ? undefined : await catchUp(link);
    this.#open(known ?? (await takeLinkedSeat({ ...gameIn(link), names }, seat)));
    if (isUnnamed) changeSettings({ name: names[seat] });
  }

  get #isApart() {
    return this.#isCompared && tablesOf(this.link.id).length > 0;
  }

  /** @param {number} seat */
  #nameAt(seat) {
    return this.link.names[seat] || t("page.seat.numbered", { number: seat + 1 });
  }

  draw() {
    const { link } = this;
    const [own] = tablesOf(link.id);
    const words = { name: senderOf(link), game: t(`${link.game}.name`) };
    if (own && this.#isCompared) return this.page(t("page.link.apart"), this.#apart(own));
    const again = this.error
      ? button(t("page.retry"), () => this.opened(), { name: "retry" })
      : nothing;
    if (own) return this.page(t("page.link.has_sent", words), again);
    const running = link.round > 1 ? t("page.link.has_sent", words) : t("page.link.invited", words);
    return this.page(link.due < 0 ? t("page.link.has_ended", words) : running, this.#offer());
  }

  /** @param {ReturnType<typeof tablesOf>[number]} own */
  #apart({ id, tokens }) {
    const seat = Number(Object.keys(tokens)[0]);
    const fork = async () => this.#open(await takeLinkedSeat(gameIn(this.link), seat));
    return html`<p>${t("page.link.apart_note")}</p>
      ${button(t("page.link.own_game"), () => this.#open(id), { primary: true, name: "own-game" })}
      ${this.acceptButton(t("page.link.both_games"), fork, false, "both-games")}`;
  }

  #offer() {
    const { names, due, game } = this.link;
    const seats = names.map((name) => ({
      kind: /** @type {const} */ ("human"),
      name,
      taken: true,
    }));
    const type = (/** @type {Event} */ event) => {
      this.#name = typed(event);
    };
    const nameField = html`<input type="text" maxlength=${this.catalogue.name_letters} autocomplete="off"
      aria-label=${t("page.link.your_name")} placeholder=${t("page.link.your_name")} .value=${live(this.#name)} @input=${type}>`;
    const label = names[due] ? t("page.link.play_as", { name: names[due] }) : t("page.link.play");
    const others = [...names.keys()].filter((seat) => seat !== due);
    const iAm = others.map((seat) =>
      this.acceptButton(
        t("page.link.i_am", { name: this.#nameAt(seat) }),
        () => this.#sit(seat),
        false,
        `seat-${seat}`,
      ),
    );
    const play = html`${names[due] ? nothing : nameField}${this.acceptButton(label, () => this.#sit(due))}${this.lessonsButton()}`;
    return html`<p class="saved-seats">${seatNames(seats)}</p>${expansionNote(this.link)}
      ${due in names ? play : nothing}
      <p class="note">${due in names ? t("page.link.not_you") : t("page.link.who")}</p>
      <div class="button-row">${iAm}</div>
      ${this.isNew && due in names ? html`<p class="note">${sentences([GAMES[game].blurb(), t("page.link.how")])}</p>` : nothing}`;
  }
}
