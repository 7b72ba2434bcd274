// What the server knows of a player's invitations, and the rows of those that they have received.

/** @import { Invitation, Invitations } from "../../client/types.js" */
import { declineInvitation, fetchInvitations } from "../../client/notifications.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer } from "../../storage/player.js";
import { savedTable } from "../../storage/saved_tables.js";
import { iconButton } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { redraw } from "../../ui/screen.js";
import { brief, seatNames } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { section } from "../frame/rows.js";
import { expansionNote } from "../setup/expansion_note.js";

export const FRESH = 8000; // ms for which the server is not asked again
/** @type {Invitations} */
const NONE = { rivals: [], received: [], sent: [] };

let last = { player: "", at: 0, found: NONE };
let askedAt = Number.NEGATIVE_INFINITY;

export async function loadInvitations() {
  const player = currentPlayer()?.id;
  if (!player) return NONE;
  const at = performance.now();
  askedAt = at;
  const found = await fetchInvitations();
  if (at >= last.at) last = { player, at, found };
  redraw();
  return found;
}

/** What is known now. A screen that draws them keeps them fresh by that. */
export function known() {
  if (performance.now() - askedAt > FRESH) loadInvitations().catch(() => {});
  return last.player === currentPlayer()?.id ? last.found : NONE;
}

/** @param {Invitation} invitation */
function receivedRow(invitation) {
  const { id, game, host, seats } = invitation;
  const decline = () => declineInvitation(id).finally(loadInvitations).catch(showError);
  return html`<li class="card">
    <a href="#/table/${id}"><span class="game-row">
      <span class="saved-game"><b>${t(`${game}.name`)}</b></span>
      <span class="saved-state running">${t("page.invite.from", { name: brief(host) })}</span>
      ${expansionNote(invitation)}
      <span class="saved-seats">${seatNames(seats)}</span>
    </span></a>
    ${iconButton("close", t("page.invite.decline"), decline)}
  </li>`;
}

/** For the first page. */
export function receivedInvitations() {
  const received = known().received.filter(({ id, game }) => game in GAMES && !savedTable(id));
  if (!received.length) return nothing;
  const list = html`<ul class="game-list">${received.map(receivedRow)}</ul>`;
  return section("running-games invitations", t("page.invite.title"), list);
}
