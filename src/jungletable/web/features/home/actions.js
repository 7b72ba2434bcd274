// What the first page's buttons do.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
import { GAMES } from "../../games/index.js";
import { showError } from "../../ui/error_dialog.js";
import { openDialog, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { rows } from "../frame/rows.js";
import { recentRivals } from "../invitations/invitations.js";
import { openLinkSetup, openPasting } from "../links/link_setup.js";
import { friendsPlan, lastPlan, sharedPlan, usualPlan } from "../setup/plans.js";
import { openSetup } from "../setup/setup_dialog.js";
import { startTable } from "../setup/start_table.js";
import { linkRows } from "./link_rows.js";

export { askToRemove } from "./remove_game.js";
export { openLinkSetup, openPasting };

/** @param {Catalogue} catalogue @param {string} game */
export const playNow = (catalogue, game) =>
  startTable(usualPlan(catalogue, game)).catch(whileHere(showError));

/** @param {Catalogue} catalogue @param {string} game */
export const setUp = (catalogue, game) => openSetup(catalogue, lastPlan(catalogue, game));

/** @param {Catalogue} catalogue */
export const openInviting = (catalogue) =>
  chooseGame(
    catalogue,
    t("page.home.invite"),
    friendsPlan,
    () =>
      html`${recentRivals(catalogue)}<h3>${t("page.link.without_table")}</h3>${rows(...linkRows(() => openLinkSetup(catalogue), openPasting))}`,
  );

/** @param {Catalogue} catalogue */
export const openSharing = (catalogue) =>
  chooseGame(catalogue, t("page.home.together"), sharedPlan);

/** @param {Catalogue} catalogue @param {string} title @param {typeof lastPlan} planFor
 * @param {() => Markup} [more] */
function chooseGame(catalogue, title, planFor, more) {
  /** @param {string} game */
  const choice = (game) => html`
    <button type="button" class="card" data-action="invite-${game}" data-once
      @click=${() => openSetup(catalogue, planFor(catalogue, game))}
      >${GAMES[game].cover()}<b>${t(`${game}.name`)}</b></button>`;
  openDialog(() => ({
    title,
    body: html`<p>${t("page.home.which_game")}</p>
      <div class="game-choice">${Object.keys(GAMES).map(choice)}</div>
      ${more?.()}`,
  }));
}
