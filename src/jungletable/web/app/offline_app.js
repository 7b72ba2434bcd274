// Starts the app that `scripts/site` builds: the same page, with its own engine behind it.

import { useLocalBackEnd } from "../client/local/back_end.js";
import { engines } from "../client/local/local_table.js";
import { appParts } from "../features/home/home_screen.js";
import { appNotice, appSection, watchEngines } from "../features/offline/app_status.js";
import { install, installation } from "../features/offline/installation.js";
import { startPage } from "./start.js";

useLocalBackEnd();
Object.assign(appParts, { notice: appNotice, section: appSection });
watchEngines();

// On a first visit the page comes first, then the engine, and then the offline copy, which finds
// the engine's files in the browser's cache.
if (installation.state === "ready") engines.tables.start();
startPage().then(() => engines.tables.start());
engines.tables.addEventListener("change", function whenLoaded() {
  if (engines.tables.state === "loading") return;
  if (engines.tables.state === "failed" && installation.state !== "ready") return;
  engines.tables.removeEventListener("change", whenLoaded);
  install();
});
