// A month of days, of which the past ones and today can be chosen.

import { dayOf } from "../../storage/days.js";
import { settings } from "../../storage/settings.js";
import { iconButton } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { dateOfDay, weekdayOf } from "./daily_deal.js";

const A_MONDAY = 4;

/** @param {number} day @param {Intl.DateTimeFormatOptions} style */
export const dayWords = (day, style = { dateStyle: "long" }) =>
  dateOfDay(day).toLocaleDateString(settings.language, { ...style, timeZone: "UTC" });

/** @param {number} chosen @param {(day: number) => string | null | undefined} standingOn
 * @param {(day: number) => void} choose */
export function calendar(chosen, standingOn, choose) {
  const first = chosen + 1 - dateOfDay(chosen).getUTCDate();
  const days = upTo(31)
    .map((index) => first + index)
    .filter((day) => dateOfDay(day).getUTCMonth() === dateOfDay(first).getUTCMonth());
  const next = first + days.length;
  /** @param {number} day */
  function cell(day) {
    const standing = standingOn(day);
    const label = [dayWords(day), standing && t(`page.history.result.${standing}`)]
      .filter(Boolean)
      .join(": ");
    return html`<button type="button" aria-label=${label} aria-pressed=${day === chosen} ?disabled=${day > dayOf()}
      .style=${day === first ? `grid-column:${weekdayOf(day) + 1}` : ""} @click=${() => choose(day)}
      >${day - first + 1}${standing ? icon(standing === "lost" ? "check" : "crown") : nothing}</button>`;
  }
  return html`<div class="month">
      ${iconButton("previous", t("page.deals.earlier"), () => choose(first - 1))}
      <h2>${dayWords(first, { year: "numeric", month: "long" })}</h2>
      ${iconButton("next", t("page.deals.later"), () => choose(next), next > dayOf())}
    </div>
    <div class="calendar">
      ${upTo(7).map((day) => html`<span>${dayWords(A_MONDAY + day, { weekday: "short" })}</span>`)}${days.map(cell)}
    </div>`;
}
