// What the host's lists and the view of one table share.

/** @import { HostTable, ListedTable, Seat } from "../../client/generated.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { removeName } from "../../client/host.js";
import { REMOVED } from "../../storage/player.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {HostTable | ListedTable} table */
export const heading = ({ game, name, status }) =>
  [game && t(`${game}.name`), name, t(`page.host.status.${status}`)].filter(Boolean).join(" · ");

/** @param {Pick<Seat, "kind" | "level" | "name">} seat */
export const seatName = ({ kind, level, name }) =>
  kind === "bot" ? t("page.host.bot", { level }) : (name ?? t("page.host.free"));

/** @param {number} seconds */
export const timeOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

/** @typedef {"player" | "guest" | "table" | "tournament"} Owner whose name it is */

/** @param {HostScreen} host @param {string | null} name @param {Owner} kind @param {string} path */
export function nameButton(host, name, kind, path) {
  if (!name || name.startsWith(`${REMOVED} (`) || name === REMOVED) return nothing;
  const [label, warning] = [
    t("page.host.remove_name"),
    t(`page.host.name_warning.${kind}`, { name }),
  ];
  const ask = () => host.confirm(label, warning, () => removeName(host.token, path));
  return button(label, ask, { name: "remove-name" });
}

/** @param {HostScreen} host @param {string} id a table's
 * @param {Pick<Seat, "kind" | "level" | "name" | "player">[]} seats */
export const seatRows = (host, id, seats) =>
  seats.map(
    (seat, number) => html`<li><p><bdi>${seatName(seat)}</bdi></p>
      ${nameButton(host, seat.name, seat.player ? "player" : "guest", `tables/${id}/seats/${number}`)}</li>`,
  );
