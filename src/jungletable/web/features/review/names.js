// Names the seats of a record.

import { isRival } from "../../storage/level.js";
/** @import { Board } from "../../client/types.js" */
/** @import { StudySession } from "../../table/session/study_session.js" */
import { seatName } from "../../ui/seats.js";
import { hasText, t } from "../../ui/text/messages.js";

/** A bot that is no rival is named by its colour, and tagged with its level.
 * @param {StudySession} session @param {Board} board */
export function nameSeats(session, { seats, names, scores }) {
  const planned = scores.map((_, seat) => {
    const level = hasText(`bot.level.${seats[seat]}`) ? seats[seat] : undefined;
    return { kind: /** @type {const} */ ("bot"), level };
  });
  session.tags = planned.map(({ level }) =>
    level && !isRival(level) ? t(`bot.level.${level}`) : "",
  );
  session.names = planned.map(({ level }, seat) => (level ? seatName(planned, seat) : names[seat]));
}
