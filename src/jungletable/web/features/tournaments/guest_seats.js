// How the organiser hands a seat on screen to someone who has no phone.

/** @import { Catalogue, RoundTable } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { handOverSeat } from "../../client/tournaments.js";
import { button, errorLine } from "../../ui/controls.js";
import { openDialog } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { linkRow, seatLink } from "../sharing/table_links.js";

/** @param {Catalogue} catalogue @param {LiveTournament} live @param {RoundTable} table */
export function guestSeatButtons(catalogue, live, { id, players }) {
  /** A new link stops the last one, so it takes a second tap. @param {number} seat @param {string} name */
  function open(seat, name) {
    const [attempt, title] = [new Attempt(), t("page.tournament.seat_of", { name })];
    let token = "";
    const make = () =>
      attempt.run(async () => {
        ({ token } = await handOverSeat(live.id, live.token, id, seat));
      });
    const looks = { primary: true, name: "make-link" };
    openDialog(() => ({
      title,
      body: html`<p>${t("page.tournament.seat_note", { name })}</p>
        ${token ? linkRow(title, seatLink(catalogue, id, token)) : errorLine(attempt.error)}`,
      actions: token
        ? html`<a class="button primary" data-action="sit-here" target="_blank"
            href="#/table/${id}/seat/${token}">${t("page.tournament.sit_here")}</a>`
        : button(t("page.tournament.make_link"), make, { ...looks, disabled: attempt.isBusy }),
    }));
  }
  return players.map((player, seat) => {
    if (live.entrant(player).kind !== "guest") return nothing;
    const name = brief(live.name(player));
    const label = t("page.tournament.seat_of", { name });
    return button(label, () => open(seat, name), { name: "hand-over" });
  });
}
