// The host's page, which is loaded only when it is opened.

import { hostScreen } from "../features/host/host_screen.js";
import { loadStyle } from "./styles.js";

const styled = Promise.all(["features/player/player.css", "features/host/host.css"].map(loadStyle));

/** @param {string} id of a table, or empty for the lists */
export const styledHostScreen = (id) => styled.then(() => hostScreen(id));
