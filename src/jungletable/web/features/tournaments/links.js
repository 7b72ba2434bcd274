// The ways back: the link that the organiser makes for an entrant, and the organiser's own.

/** @import { Catalogue, EntrantsLink } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { makeLink, renewOrganiserToken } from "../../client/tournaments.js";
import { playerKey } from "../../storage/player.js";
import { keepOrganiserToken } from "../../storage/saved_tournaments.js";
import { button, errorLine } from "../../ui/controls.js";
import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { linkRow } from "../sharing/table_links.js";
import { tournamentLink } from "./words.js";

/** @param {LiveTournament} live @param {string} id of an entrant */
export const linkTitle = (live, id) => t("page.tournament.link_for", { name: live.name(id) });

/** A new link stops the last one, so it takes a second tap.
 * @param {Catalogue} catalogue @param {LiveTournament} live @param {string} id of an entrant */
export function openEntrantsLink(catalogue, live, id) {
  const [attempt, title, name] = [new Attempt(), linkTitle(live, id), live.name(id)];
  /** @type {EntrantsLink | undefined} */
  let made;
  const make = () =>
    attempt.run(async () => {
      made = await makeLink(live.id, live.token, id);
    });
  openDialog(() => {
    if (!made) {
      const looks = { primary: true, name: "make-link", disabled: attempt.isBusy };
      const isGuest = live.entrant(id)?.kind === "guest";
      return {
        title,
        body: html`<p>${isGuest ? t("page.tournament.guest_link_note", { name }) : t("page.tournament.player_link_note", { name })}</p>
          <p class="note">${t("page.tournament.link_effect")}</p>${errorLine(attempt.error)}`,
        actions: button(t("page.tournament.make_link"), make, looks),
      };
    }
    const part = `/entrant/${made.token}`;
    return {
      title,
      body: html`<p>${t("page.tournament.link_once", { name })}</p>
        <div class="entry-code"><img class="qr-code" src=${made.qr} alt=${title}></div>
        ${linkRow(title, tournamentLink(catalogue, live) + part)}`,
      actions: html`<a class="button" data-action="sit-here" target="_blank"
        href="#/tournament/${live.id}${part}">${t("page.tournament.sit_here")}</a>`,
    };
  });
}

/** @param {Catalogue} catalogue @param {LiveTournament} live @param {Attempt} attempt */
export function organisersLink(catalogue, live, attempt) {
  const [token, label] = [live.organiserToken, t("page.tournament.organiser_link")];
  const make = () =>
    attempt.run(async () => {
      keepOrganiserToken(live.id, (await renewOrganiserToken(live.id, playerKey())).token);
    });
  const looks = { name: "make-organiser-link", disabled: attempt.isBusy };
  return html`<h3>${label}</h3>
    <p class="note">${token ? t("page.tournament.organiser_note") : t("page.tournament.organiser_by_key")}</p>
    ${token ? linkRow(label, `${tournamentLink(catalogue, live)}/organiser/${token}`) : nothing}
    ${token ? nothing : html`${button(t("page.tournament.make_link"), make, looks)}${errorLine(attempt.error)}`}`;
}
