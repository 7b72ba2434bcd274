// The place Me: one's own games and progress, the player, the settings and the backup.

/** @import { Catalogue, Me } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { can } from "../../client/abilities.js";
import { fetchMe } from "../../client/players.js";
import { GAMES } from "../../games/index.js";
import { daysInARow } from "../../storage/days.js";
import { currentPlayer } from "../../storage/player.js";
import { savedTables } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { icon } from "../../ui/icons.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { row, rows, section } from "../frame/rows.js";
import { appParts } from "../home/app_parts.js";
import { followNews } from "../home/news_poll.js";
import { GameList } from "../home/saved_games.js";
import { ratingOf } from "../player/ratings.js";
import { settingsForm } from "../settings/settings_form.js";
import { tournamentRows } from "../tournaments/home_list.js";

/** @param {Catalogue} catalogue @returns {Screen} */
export function meScreen(catalogue) {
  const [ended, leaving] = [new GameList("ended"), new AbortController()];
  /** @type {Me | undefined} */
  let me;

  async function loadRatings() {
    me = await fetchMe();
    redraw();
  }

  function body() {
    const tournaments = tournamentRows(true);
    return html`
      <div>${profile(me?.id === currentPlayer()?.id ? me : undefined)}${results(catalogue)}${account()}</div>
      <div>
        ${ended.draw()}
        ${tournaments === nothing ? nothing : section("", t("page.tournament.title"), tournaments)}
        ${appParts.section()}
      </div>`;
  }

  return {
    draw: () => page({ place: "me", kind: "me wide" }, body(), t("page.home.credit")),
    opened() {
      followNews(leaving.signal);
      if (currentPlayer()) loadRatings().catch(() => {});
    },
    close: () => leaving.abort(),
  };
}

/** @param {Me | undefined} me */
function profile(me) {
  const name = currentPlayer()?.name ?? (settings.name.trim() || t("page.seat.person"));
  const count = daysInARow(Object.keys(GAMES));
  const ratings = Object.entries(me?.ratings ?? {}).filter(([, { games }]) => games);
  return html`<section class="card profile" aria-label=${name}>
    <img src="icon.svg" alt="" width="56" height="56">
    <div>
      <h2><bdi>${name}</bdi></h2>
      <p class="streak">${count ? html`${icon("flame")}${t("page.home.streak", { count })}` : nothing}</p>
      ${count ? nothing : html`<p class="note">${t("page.me.no_streak")}</p>`}
      ${ratings.map(([game, rating]) => html`<p class="note rating">${t("page.me.rating", { game: t(`${game}.name`) })} <b>${ratingOf(rating)}</b></p>`)}
    </div>
  </section>`;
}

/** @param {Catalogue} catalogue */
function results({ leaderboard }) {
  const game = savedTables().find((table) => table.game in GAMES)?.game ?? Object.keys(GAMES)[0];
  const best = row(
    "leaderboard",
    "crown",
    t("page.player.leaderboard"),
    "",
    `#/leaderboard/${game}`,
  );
  return rows(
    row("history", "log", t("page.history.games"), t("page.me.history_note"), "#/history/all"),
    row(
      "progress",
      "graph",
      t("page.history.progress"),
      t("page.me.progress_note"),
      `#/progress/${game}`,
    ),
    can.signIn && leaderboard ? best : nothing,
  );
}

const openSettings = () =>
  openDialog(() => ({ title: t("page.settings.title"), body: settingsForm() }));

function account() {
  const [title, note] = currentPlayer()
    ? [t("page.me.player"), t("page.me.player_note")]
    : [t("page.player.become"), t("page.me.become_note")];
  return rows(
    can.signIn ? row("player", "devices", title, note, "#/player") : nothing,
    row("settings", "settings", t("page.settings.title"), t("page.me.settings_note"), openSettings),
  );
}
