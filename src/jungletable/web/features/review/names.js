// Names the seats of a record.

/** @import { Board } from "../../client/types.js" */
/** @import { StudySession } from "../../table/session/study_session.js" */
import { SEATS } from "../../ui/seats.js";
import { hasText, t } from "../../ui/text/messages.js";

/** A bot is named by its colour, and tagged with its level.
 * @param {StudySession} session @param {Board} board */
export function nameSeats(session, { seats, names, scores }) {
  session.tags = seats.map((kind) => (hasText(`bot.level.${kind}`) ? t(`bot.level.${kind}`) : ""));
  session.names = scores.map((_, seat) =>
    session.tags[seat] ? t("page.seat.bot", SEATS[seat]) : names[seat],
  );
}
