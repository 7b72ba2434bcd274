// What a finished game meant to its player, and the step that follows from it.

/** @import { Milestones, TableUpdate } from "../../client/types.js" */
/** @import { LiveSession } from "../../table/session/live_session.js" */
import { fetchMilestones } from "../../client/history.js";
import { historySources } from "../../storage/finished_games.js";
import { changeSettings } from "../../storage/settings.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { playAgainst } from "./menus.js";

/** Without all of the player's games nothing is claimed. @param {TableUpdate} table */
export async function milestonesAt({ id, game }) {
  const { milestones, isPartial } = await fetchMilestones(await historySources(), game, id);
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
  const step = nextStep(session, found);
  if (!lines.length && !step) return nothing;
  return html`<div class="milestones">
    ${lines.map((words) => html`<p>${icon("trophy")}${words}</p>`)}${step}
  </div>`;
}

/** @param {LiveSession} session @param {Milestones} found */
function nextStep(session, { is_first, next_level: level }) {
  const { id, seat, winners, can_study } = session.table;
  /** @param {string} label @param {string} address */
  const link = (label, address) =>
    html`<a class="button tonal" data-action="next-step" href=${address}><span>${label}</span>${icon("next")}</a>`;
  if (level) {
    const play = () => {
      changeSettings({ level });
      playAgainst(session, level);
    };
    return button(t("page.milestone.stronger", { level }), play, {
      tonal: true,
      icon: "up",
      name: "stronger-bot",
    });
  }
  if (is_first) return link(t("page.milestone.learn"), "#/learn");
  if (seat === null || winners?.includes(seat) || !can_study) return undefined;
  return link(t("page.milestone.mistakes"), `#/table/${id}/review/${seat}`);
}
