// What the host's lists and the view of one table share.

/** @import { HostTable, ListedTable, Seat } from "../../client/generated.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { removeName } from "../../client/host.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { nothing } from "../../vendor/lit.js";

/** What the server has put in place of a removed name or line. */
export const REMOVED = "***";

/** @param {HostTable | ListedTable} table */
export const heading = ({ game, name, status }) =>
  [game && t(`${game}.name`), name, t(`page.host.status.${status}`)].filter(Boolean).join(" · ");

/** @param {Seat} seat */
export const seatName = ({ kind, level, name }) =>
  kind === "bot" ? t("page.host.bot", { level }) : (name ?? t("page.host.free"));

/** @param {number} seconds */
export const timeOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

/** @param {HostScreen} host @param {string | null} name */
export function nameButton(host, name) {
  if (!name || name === REMOVED) return nothing;
  const label = t("page.host.remove_name");
  const ask = () =>
    host.confirm(label, t("page.host.name_warning", { name }), () => removeName(host.token, name));
  return button(label, ask, { name: "remove-name" });
}
