// The form that opens a tournament.

/** @import { Catalogue, TimeControl, Options } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { openTournament } from "../../client/tournaments.js";
import { GAMES } from "../../games/index.js";
import { playerKey } from "../../storage/player.js";
import { keepOrganiserToken } from "../../storage/saved_tournaments.js";
import { button, errorLine, numbered, segments, select, typed } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { goInstead } from "../../ui/navigation.js";
import { redraw, whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { Attempt } from "../player/forms.js";
import { expansionNote } from "../setup/expansion_note.js";
import { timeOptions } from "../setup/time_options.js";
import { reachNote } from "../sharing/table_links.js";
import { venueChoice } from "./organiser.js";
import { tournamentPage } from "./page.js";

const MAX_OFFERED_ROUNDS = 12;
const ROUND_MINUTES = [15, 20, 30, 45, 60, 75, 90, 120];
const USUAL_SIZE = 4;

/** @param {Catalogue} catalogue @returns {Screen} */
export function planScreen(catalogue) {
  const attempt = new Attempt();
  /** @param {string} game */
  const usual = (game) => ({
    game,
    options: /** @type {Options} */ ({ ...catalogue.games[game].defaults }),
    table_size: USUAL_SIZE,
  });
  const plan = {
    ...usual(Object.keys(GAMES)[0]),
    name: "",
    rounds: 3,
    real_tables: false,
    minutes: /** @type {number | undefined} */ (undefined),
    seconds: /** @type {number | undefined} */ (undefined),
    clock: /** @type {TimeControl | undefined} */ (undefined),
  };

  /** @param {Partial<typeof plan>} changes */
  function change(changes) {
    Object.assign(plan, changes);
    attempt.error = "";
    redraw();
  }

  /** @param {number} size */
  function resize(size) {
    const options = GAMES[plan.game].expansions?.fitted(plan.options, size) ?? plan.options;
    change({ table_size: size, options });
  }

  async function open() {
    const go = whileHere((/** @type {string} */ id) => goInstead(`#/tournament/${id}`));
    const fault = GAMES[plan.game].expansions?.fault(plan.options, plan.table_size);
    if (fault || !plan.name.trim()) throw new Error(fault || t("page.tournament.name_first"));
    const { id, organiser_token } = await openTournament(plan, playerKey());
    keepOrganiserToken(id, organiser_token);
    go(id);
  }

  function form() {
    /** @type {[string, string][]} */
    const games = Object.keys(GAMES).map((game) => [game, t(`${game}.name`)]);
    const rounds = upTo(MAX_OFFERED_ROUNDS).map((index) => [`${index + 1}`, `${index + 1}`]);
    const minutes = ROUND_MINUTES.map((count) => [
      String(count),
      t("page.time.minutes", { count }),
    ]);
    const [roundsLabel, minutesLabel] = [t("page.tournament.rounds"), t("page.tournament.minutes")];
    return html`
      <label class="labelled">${t("page.tournament.name")}
        <input type="text" maxlength=${catalogue.name_letters} autocomplete="off" .value=${live(plan.name)}
          @input=${(/** @type {Event} */ event) => change({ name: typed(event) })}></label>
      ${segments(t("page.tournament.game"), games, plan.game, (game) => change(usual(game)))}
      ${segments(t("page.tournament.table_size"), numbered(catalogue.games[plan.game].players), plan.table_size, resize)}
      ${venueChoice(plan.real_tables, (real_tables) => change({ real_tables }))}
      <div>
        <div class="toggle"><span>${roundsLabel}</span>
          ${select(roundsLabel, rounds, String(plan.rounds), (count) => change({ rounds: Number(count) }))}
        </div>
        <div class="toggle"><span>${minutesLabel}</span>
          ${select(minutesLabel, [["", t("page.friends.no_limit")], ...minutes], String(plan.minutes ?? ""), (count) => change({ minutes: Number(count) || undefined }))}
        </div>
        ${plan.minutes ? html`<p class="note">${t("page.tournament.minutes_note")}</p>` : nothing}
        ${plan.real_tables ? nothing : timeOptions(plan, change, true)}
      </div>
      <details><summary>${t("page.tournament.options")}</summary>
        <div class="game-options">${GAMES[plan.game].box(plan.options, (options) => change({ options }), plan.table_size)}
      ${GAMES[plan.game].options(plan.options, (options) => change({ options }), plan.table_size)}</div>
      </details>
      ${expansionNote(plan)}
      ${reachNote(catalogue)}${errorLine(attempt.error)}
      ${button(t("page.tournament.open"), () => attempt.run(open), { primary: true, name: "open", disabled: attempt.isBusy })}`;
  }

  return { draw: () => tournamentPage(t("page.tournament.new"), plan.game, form()) };
}
