// Loads what the first page's buttons do when one is first pressed, so that the page stays light.

import { withGames } from "../../games/index.js";
import { showError } from "../../ui/error_dialog.js";
import { whileHere } from "../../ui/screen.js";

/** @param {(actions: typeof import("./actions.js")) => unknown} act */
export const whenLoaded = (act) => () =>
  withGames(import("./actions.js")).then(whileHere(act), whileHere(showError));
