// Starts the app that `scripts/site` builds: the same page, with its own engine behind it.

import { can } from "../client/abilities.js";
import { useLocalBackEnd } from "../client/local/back_end.js";
import { engine } from "../client/local/local_table.js";
import { appParts } from "../features/home/app_parts.js";
import { appSection } from "../features/offline/app_section.js";
import { appNotice, appStatus, watchEngine } from "../features/offline/app_status.js";
import { install, wasSaved } from "../features/offline/installation.js";
import { keepSendingGames } from "../storage/sent_games.js";
import { startPage } from "./start.js";

useLocalBackEnd();
Object.assign(appParts, { notice: appNotice, status: appStatus, section: appSection });
watchEngine();
if (can.signIn) keepSendingGames();

// On a first visit the page comes first, then the engine, and then the offline copy, which finds
// the engine's files in the browser's cache.
if (wasSaved) {
  engine.start();
  install();
} else {
  engine.addEventListener("change", function whenLoaded() {
    if (["loading", "failed"].includes(engine.state)) return;
    engine.removeEventListener("change", whenLoaded);
    install();
  });
}
startPage().then(() => engine.start());
