// The screen that a friend's link opens.

/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { ChallengeScreen } from "../features/links/challenge_screen.js";
import { unwrap } from "../features/links/envelope.js";
import { SentTaskScreen } from "../features/links/tasks.js";
import { TurnScreen } from "../features/links/turn_screen.js";
import { GAMES } from "../games/index.js";
import { message } from "../ui/screen.js";
import { loadStyles } from "../ui/styles.js";
import { t } from "../ui/text/messages.js";

/** @param {string} why @returns {Screen} */
const refusal = (why) => ({ draw: () => message(t(`page.link.refusal.${why}`)) });

/** @param {Catalogue} catalogue @param {string} letters @returns {Promise<Screen>} */
export async function linkScreen(catalogue, letters) {
  const link = unwrap(letters);
  if (typeof link === "string") return refusal(link);
  if (!Object.hasOwn(GAMES, link.game)) return refusal("newer");
  await loadStyles(
    "table/study_view.css",
    "features/study_common/reading_page.css",
    "features/review/review.css",
  );
  if (link.kind === "deal") return new ChallengeScreen(catalogue, link);
  if (link.kind !== "turn") return new SentTaskScreen(link);
  return GAMES[link.game].byLink ? new TurnScreen(catalogue, link) : refusal("newer");
}
