// A finished game in words.

/** @import { ListedGame, Rival } from "../../client/types.js" */
import { settings } from "../../storage/settings.js";
import { botName } from "../../ui/seats.js";
import { listed, t } from "../../ui/text/messages.js";

/** @param {Pick<Rival, "name" | "level">} rival */
export const rivalName = ({ name, level }) =>
  level ? botName(level) : name || t("page.history.nameless");

/** With the year, unless it is this one. @param {number} time in ms since 1970 */
export function dateWords(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(settings.language, { year, month: "short", day: "numeric" });
}

/** @param {ListedGame} game */
export function resultWords({ seat, seats, standing }) {
  if (seat === null) {
    const names = listed(seats.filter(({ place }) => place === 1).map(rivalName));
    return names ? t("page.home.won", { names }) : t("page.home.no_winner");
  }
  const { place, resigned } = seats[seat];
  if (resigned) return t("page.history.resigned");
  if (standing === "lost" && seats.length > 2)
    return t("page.history.place", { place, seats: seats.length });
  return t(`page.history.result.${standing}`);
}
