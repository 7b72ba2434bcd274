// What a finished game meant to its player, and the step that follows from it.

/** @import { Milestones, TableUpdate } from "../../client/types.js" */
/** @import { LiveSession } from "../../table/session/live_session.js" */
import { fetchMilestones } from "../../client/history.js";
import { historySources } from "../../storage/finished_games.js";
import { noteLevel, rivalFor } from "../../storage/level.js";
import { savedTable, savedTables } from "../../storage/saved_tables.js";
import { dateOf } from "../../storage/table_state.js";
import { button } from "../../ui/controls.js";
import { face } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { playAgainst } from "./menus.js";

/** @param {string} id */
function isLatest(id) {
  const own = savedTable(id);
  const ended = savedTables().filter(({ game, winners }) => game === own?.game && winners);
  return Boolean(own) && ended.every((other) => own && dateOf(other) <= dateOf(own));
}

/** Without all of the player's games nothing is claimed. @param {TableUpdate} table */
export async function milestonesAt({ id, game }) {
  const { milestones, isPartial } = await fetchMilestones(await historySources(), game, id);
  // An old result that is opened again knows only the level of its day.
  if (isLatest(id)) noteLevel(game, milestones?.level);
  return isPartial ? null : milestones;
}

/** @param {LiveSession} session @param {Milestones | null} found */
export function milestoneLines(session, found) {
  if (!found) return nothing;
  const { is_first, first_win, best_score, wins_in_a_row: count } = found;
  const game = t(`${session.table.game}.name`);
  const lines = [
    is_first ? t("page.milestone.first_game", { game }) : "",
    first_win ? t("page.milestone.first_win", { level: first_win }) : "",
    best_score === null ? "" : t("page.milestone.best_score", { score: best_score }),
    count > 1 ? t("page.milestone.wins", { count }) : "",
  ].filter(Boolean);
  const [step, level] = [nextStep(session, found), levelWords(found)];
  if (!lines.length && !step && !level) return nothing;
  return html`<div class="milestones">
    ${lines.map((words) => html`<p>${icon("trophy")}${words}</p>`)}
    ${level ? html`<p class="own-level">${icon("graph")}${level}</p>` : nothing}${step}
  </div>`;
}

/** Rungs are shown from 1. @param {Milestones} found */
function levelWords({ level, level_before }) {
  if (level === null) return "";
  const [before, now] = [level_before ?? 0, level].map((one) => (one + 1).toFixed(1));
  return t(level_before === null ? "page.rivals.level_now" : "page.rivals.level_moved", {
    before,
    level: now,
  });
}

/** @param {LiveSession} session @param {Milestones} found */
function nextStep(session, { is_first, level: moved }) {
  const { id, game, seat, seats, winners, can_study } = session.table;
  const [level, { deal = "", challenge } = {}] = [rivalFor(game), savedTable(id)];
  const [, date] = deal.split(" ");
  /** @param {string} label @param {string} address */
  const link = (label, address) =>
    html`<a class="button tonal" data-action="next-step" href=${address}><span>${label}</span>${icon("next")}</a>`;
  if (challenge) return link(t("page.link.compare"), challenge);
  if (date) return link(t("page.deals.compare"), `#/deals/${game}/${date}`);
  if (moved !== null && !seats.some((one) => one.level === level)) {
    const looks = { tonal: true, name: "next-rival" };
    return button(
      html`${face(level)}${t("page.rivals.next", { level })}`,
      () => playAgainst(session, level),
      looks,
    );
  }
  if (is_first) return link(t("page.milestone.learn"), "#/learn");
  if (seat === null || winners?.includes(seat) || !can_study) return undefined;
  return link(t("page.milestone.mistakes"), `#/table/${id}/review/${seat}`);
}
