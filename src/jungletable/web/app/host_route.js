// The host's page, which is loaded only when it is opened.

import { hostScreen } from "../features/host/host_screen.js";
import { loadStyles } from "../ui/styles.js";

/** @param {string} id of a table, or empty for the lists */
export const styledHostScreen = (id) =>
  loadStyles("features/player/player.css", "features/host/host.css").then(() => hostScreen(id));
