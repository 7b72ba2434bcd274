// Time limits and countdowns in words.

import { t } from "./messages.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
export const LIMITS = [30, MINUTE, 3 * MINUTE, 10 * MINUTE, DAY, 3 * DAY];

/** In the largest unit that fits, rounded down. @param {number} seconds */
export function timeLimit(seconds) {
  if (seconds >= DAY) return t("page.time.days", { count: Math.floor(seconds / DAY) });
  if (seconds >= HOUR) return t("page.time.hours", { count: Math.floor(seconds / HOUR) });
  if (seconds >= MINUTE) return t("page.time.minutes", { count: Math.floor(seconds / MINUTE) });
  return t("page.time.seconds", { count: seconds });
}

/** @param {number} seconds */
export const countdown = (seconds) =>
  seconds >= 3 * HOUR
    ? timeLimit(seconds)
    : `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
