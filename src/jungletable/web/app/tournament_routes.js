// The screens under #/tournament. They are loaded only when one is opened.

/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { LiveTournament } from "../features/tournaments/live_tournament.js";
import { padScreen } from "../features/tournaments/pad_screen.js";
import { planScreen } from "../features/tournaments/plan_screen.js";
import { ProjectorScreen } from "../features/tournaments/projector_screen.js";
import { TournamentScreen } from "../features/tournaments/tournament_screen.js";
import { expectLink } from "../storage/tournament_links.js";
import { setAddress } from "../ui/navigation.js";
import { loadStyles } from "../ui/styles.js";

const STYLES = [
  "features/study_common/reading_page.css",
  "features/tournaments/tournaments.css",
  "features/tournaments/projector.css",
];

/** @param {Catalogue} catalogue @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>} */
export async function tournamentScreen(catalogue, [, id, part, detail]) {
  await loadStyles(...STYLES);
  if (id === "new") return planScreen(catalogue);
  const token = part === "organiser" ? detail : undefined;
  if (part === "entrant" && detail) expectLink(id, detail);
  const live = await LiveTournament.load(id, token);
  if (part === "projector") return new ProjectorScreen(live);
  if (part === "pad") return padScreen(catalogue, live, detail);
  setAddress(`#/tournament/${id}`); // so that no token stays in sight
  return new TournamentScreen(catalogue, live, part === "result" ? detail : undefined);
}
