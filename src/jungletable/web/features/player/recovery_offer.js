// Offers a player who has no recovery code one, wherever they became a player.

import { fetchMe, makeRecoveryCode } from "../../client/players.js";
import { withGames } from "../../games/index.js";
import { load, store } from "../../storage/local_storage.js";
import { currentPlayer } from "../../storage/player.js";
import { button, iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt } from "./forms.js";

const attempt = new Attempt();
/** The player about whom the server was asked, and the one who turned out to have no code. */
const known = { asked: "", lacking: "" };

/** The offer is not made again in this browser. The player's own screen still has it. */
export function settleRecoveryOffer() {
  store("recovery_offered", currentPlayer()?.id);
  redraw();
}

/** @returns {Promise<boolean>} */
async function lacksCode() {
  const { id, has_recovery_code } = await fetchMe();
  if (has_recovery_code) settleRecoveryOffer();
  else known.lacking = id;
  return !has_recovery_code;
}

function isOffered() {
  const id = currentPlayer()?.id;
  if (!id || load("recovery_offered", "") === id) return false;
  if (known.asked !== id) lacksCode().then(redraw, () => {});
  known.asked = id;
  return known.lacking === id;
}

/** A new code would stop one that another device has made meanwhile, so it asks again first. */
const accept = () =>
  attempt.run(async () => {
    if (!(await lacksCode())) return;
    const { showRecoveryCode } = await withGames(import("./dialogs.js"));
    showRecoveryCode((await makeRecoveryCode()).code);
    settleRecoveryOffer();
  });

/** Its words and buttons, if it is due. */
export function recoveryOfferParts() {
  if (!isOffered()) return undefined;
  const looks = { primary: true, name: "offered-recovery", disabled: attempt.isBusy };
  return {
    text: attempt.error || t("page.player.recovery_offer"),
    buttons: html`<span class="together">${button(t("page.player.recovery"), accept, looks)}
      ${iconButton("close", t("page.close"), settleRecoveryOffer)}</span>`,
  };
}

export function recoveryOffer() {
  const parts = recoveryOfferParts();
  return parts
    ? html`<div class="banner recovery-offer"><p>${parts.text}</p>${parts.buttons}</div>`
    : nothing;
}
