// The first page, Play: the games that wait, a new game, the day's puzzles, and friends.

/** @import { Catalogue } from "../../client/types.js" */
import { can, onlineAddress } from "../../client/abilities.js";
import { GAMES } from "../../games/index.js";
import { awaitedLink } from "../../storage/awaited_link.js";
import { daysInARow } from "../../storage/days.js";
import { savedTables } from "../../storage/saved_tables.js";
import { callOf } from "../../storage/table_state.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { row, rows, section } from "../frame/rows.js";
import { receivedInvitations } from "../invitations/received.js";
import { recoveryOffer } from "../player/recovery_offer.js";
import { tournamentRows } from "../tournaments/home_list.js";
import { appParts } from "./app_parts.js";
import { DailyPuzzles } from "./daily_puzzles.js";
import { gameCards, isNewcomer } from "./game_cards.js";
import { whenLoaded } from "./later.js";
import { linkRows } from "./link_rows.js";
import { LobbyList } from "./lobby.js";
import { followNews } from "./news_poll.js";
import { GameList, waitsHere } from "./saved_games.js";

/** @param {Catalogue} catalogue */
export function homeScreen(catalogue) {
  const [lobby, running] = [new LobbyList(catalogue), new GameList("running")];
  const puzzles = new DailyPuzzles();
  const leaving = new AbortController();

  function draw() {
    const isNew = isNewcomer();
    const body = html`
      ${appParts.notice()}${recoveryOffer()}${receivedInvitations()}${awaited()}${running.draw()}
      ${gameCards(catalogue, !running.tables.some(waitsHere))}
      ${puzzles.draw()}${isNew ? nothing : deals()}${friends(catalogue)}${lobby.draw()}`;
    const kind = `home wide ${isNew ? "newcomer" : ""}`;
    return page({ place: "play", kind, aside: streak() }, body, appParts.status());
  }

  return {
    draw,
    opened: () => followNews(leaving.signal),
    close() {
      leaving.abort();
      lobby.close();
      puzzles.close();
    },
    drawn() {
      const isDue = savedTables().some(callOf);
      document.title = (isDue ? `${t("page.prompt.you")} · ` : "") + t("page.title");
    },
  };
}

function awaited() {
  const link = awaitedLink();
  if (!link) return nothing;
  return rows(row("awaited", "link", t("page.home.awaited"), t(`${link.game}.name`), link.address));
}

function deals() {
  const links = Object.keys(GAMES).map(
    (game) => html`<a class="card" data-action="deal" data-game=${game} href="#/deals/${game}"
      >${icon("calendar")}<b>${t(`${game}.name`)}</b></a>`,
  );
  return section("daily deals", t("page.home.deal"), html`<div>${links}</div>`);
}

/** It shows from the second day, and goes without a word. */
function streak() {
  const count = daysInARow(Object.keys(GAMES));
  if (count < 2) return nothing;
  const words = t("page.home.streak", { count });
  return html`<span class="streak" role="img" aria-label=${words} title=${words}
    >${icon("flame")}${t("page.time.days", { count })}</span>`;
}

/** @param {Catalogue} catalogue */
function friends(catalogue) {
  const together = whenLoaded(({ openSharing }) => openSharing(catalogue));
  const invite = whenLoaded(({ openInviting }) => openInviting(catalogue));
  const ways = [row("together", "people", t("page.home.together"), "", together)];
  if (can.playOnline) {
    ways.unshift(row("friends", "link", t("page.home.invite"), t("page.home.invite_note"), invite));
    ways.push(row("new-tournament", "trophy", t("page.tournament.new"), "", "#/tournament/new"));
  } else {
    const start = whenLoaded(({ openLinkSetup }) => openLinkSetup(catalogue));
    ways.unshift(
      ...linkRows(
        start,
        whenLoaded(({ openPasting }) => openPasting()),
      ),
    );
  }
  if (onlineAddress && !can.playOnline) {
    const [label, note] = [t("page.home.go_to_server"), t("page.home.other_server")];
    ways.push(row("friends", "link", label, note, onlineAddress));
  }
  return section("friends", t("page.friends.play"), html`${tournamentRows(false)}${rows(...ways)}`);
}
