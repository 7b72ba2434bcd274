// Shows the screen for the club's password, in place of any other, when the server asks for it.

import { isKeptHere } from "../client/abilities.js";
import { passwordRequests } from "../client/errors.js";
import { addressParts } from "../features/sharing/address.js";
import { settings } from "../storage/settings.js";
import { HOME, reopen, setAddress } from "../ui/navigation.js";
import { showScreen } from "../ui/screen.js";
import { loadTexts } from "../ui/text/messages.js";

export const clubLock = { isLocked: false, isSkipped: false };

function skip() {
  Object.assign(clubLock, { isLocked: false, isSkipped: true });
  const [name, id = ""] = addressParts();
  if (name !== "table" || !isKeptHere(id)) setAddress(HOME);
  reopen();
}

/** @param {(error: unknown) => void} fail */
export function watchClubLock(fail) {
  passwordRequests.listener = async (isQuiet) => {
    // Whoever plays only on their device is not interrupted by a call that nobody waits for.
    if (clubLock.isLocked || (clubLock.isSkipped && isQuiet)) return;
    clubLock.isLocked = true;
    await Promise.all([
      import("../features/password/club_password.js"),
      loadTexts(settings.language),
    ])
      .then(([{ clubPasswordScreen }]) => showScreen(clubPasswordScreen(skip)))
      .catch(fail);
  };
}
