// A friend's deal: the way into it, and afterwards both games side by side.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Compared, Parting } from "../review/side_by_side.js" */
/** @import { DealLink } from "./envelope.js" */
import { replayChallenge } from "../../client/links.js";
import { fetchTable } from "../../client/tables.js";
import { noteTable, savedTables } from "../../storage/saved_tables.js";
import { dateOf } from "../../storage/table_state.js";
import { button } from "../../ui/controls.js";
import { go } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { findParting, partingView, resultsTable } from "../review/side_by_side.js";
import { rivalCard } from "../rivals/rival_card.js";
import { expansionNote } from "../setup/expansion_note.js";
import { startTable } from "../setup/start_table.js";
import { addressOf, ownName, senderOf } from "./addresses.js";
import { challengeButton } from "./challenge_button.js";
import { challengeIn } from "./envelope.js";
import { FirstSight } from "./first_sight.js";

/** @extends {FirstSight<DealLink>} */
export class ChallengeScreen extends FirstSight {
  /** @type {{own: Compared, theirs: Compared, parting: Parting} | undefined} */
  #found;

  /** @param {Catalogue} catalogue @param {DealLink} link */
  constructor(catalogue, link) {
    super(link);
    this.catalogue = catalogue;
    this.seat = link.levels.indexOf("");
  }

  /** This browser's first try of the deal. */
  get #own() {
    const { deal, game, levels } = this.link;
    const tries = savedTables().filter(
      (table) =>
        table.deal === deal &&
        table.game === game &&
        table.news !== "gone" &&
        String(table.seats.map(({ kind, level }) => (kind === "bot" ? level : ""))) ===
          String(levels),
    );
    return tries.sort((one, other) => dateOf(one) - dateOf(other))[0];
  }

  opened() {
    const [own, { link }] = [this.#own, this];
    if (!own || own.challengeSent === link.body) return;
    noteTable(own.id, { challenge: addressOf(link) });
    if (own.winners) this.run(() => this.#compare(own.id));
  }

  /** @param {string} id */
  async #compare(id) {
    const [{ link }, { scores, places }] = [this, await fetchTable(id, {})];
    const { record, ...result } = await replayChallenge(challengeIn(link));
    const name = link.helped ? t("page.link.helped", { name: senderOf(link) }) : senderOf(link);
    this.#found = {
      own: { name: t("page.history.you"), scores, places: places ?? [] },
      theirs: { name, ...result },
      parting: await findParting(id, this.seat, record),
    };
  }

  async #play() {
    const { link } = this;
    const { game, options, deal, levels } = link;
    await replayChallenge(challengeIn(link)); // a game that cannot be compared is not begun
    const seats = levels.map((level) =>
      level
        ? { kind: /** @type {const} */ ("bot"), level }
        : { kind: /** @type {const} */ ("human"), name: ownName() },
    );
    const id = await startTable({ game, options, seats, deal });
    if (id) noteTable(id, { challenge: addressOf(link) });
  }

  draw() {
    const [{ link, seat }, own, found] = [this, this.#own, this.#found];
    const { game, levels } = link;
    const name = senderOf(link);
    if (own?.challengeSent === link.body)
      return this.page(
        t("page.link.own_challenge"),
        html`<p>${t("page.link.own_challenge_note")}</p>`,
      );
    if (own?.winners) {
      const again = this.error
        ? button(t("page.retry"), () => this.opened(), { name: "retry" })
        : nothing;
      const body =
        found &&
        html`<div class="deal">${resultsTable(game, seat, [found.own, found.theirs])}
          ${own.challengeSent ? nothing : challengeButton(this.catalogue, own.id, t("page.link.send_result"))}
          ${partingView(game, own.id, found.parting, name)}</div>`;
      return this.page(t("page.link.side_by_side", { name }), body ?? again, !found);
    }
    const play = own
      ? button(t("page.deals.go_on"), () => go(`#/table/${own.id}`), {
          primary: true,
          name: "accept",
        })
      : this.acceptButton(t("page.deals.play"), () => this.#play());
    return this.page(
      t("page.link.challenged", { name }),
      html`<p>${t(`page.link.challenge_note.${game}`, { name })}</p>${expansionNote(link)}
        ${rivalCard(game, levels.find(Boolean) ?? "")}${play}${this.lessonsButton()}`,
    );
  }
}
