// Starts the page, and shows the screen that the address names.

/** @import { Catalogue } from "../client/types.js" */
/** @import { Screen } from "../ui/screen.js" */
import { can } from "../client/abilities.js";
import { isApp } from "../client/app_info.js";
import { fetchCatalogue } from "../client/catalogue.js";
import { MissingScript, NoAnswer, TIMEOUT, within } from "../client/errors.js";
import { homeScreen } from "../features/home/home_screen.js";
import { addressParts, dropInvitation, leaveLine } from "../features/sharing/address.js";
import { GAMES, withGames } from "../games/index.js";
import { syncLearning } from "../storage/learning.js";
import { ladders } from "../storage/level.js";
import { loadOverflow, reload } from "../storage/local_storage.js";
import { loadServerNews } from "../storage/news.js";
import { expectToken } from "../storage/pending_tokens.js";
import { currentPlayer, loadPlayer } from "../storage/player.js";
import { applyTheme, reloadSettings, settings } from "../storage/settings.js";
import { button } from "../ui/controls.js";
import { guardTaps } from "../ui/double_tap.js";
import { followAddress, goInstead, setAddress } from "../ui/navigation.js";
import { message, redraw, showScreen, whileHere } from "../ui/screen.js";
import { loadStyles } from "../ui/styles.js";
import { reason } from "../ui/text/errors.js";
import { loadTexts, t } from "../ui/text/messages.js";
import { html, nothing, render } from "../vendor/lit.js";
import { clubLock, watchClubLock } from "./club_lock.js";
import { reachHost } from "./host_rules.js";
import { followTaps } from "./notification_taps.js";

const WORD = /^[\w-]+$/;
const PLACES = ["learn", "at-the-table", "evenings"];
const APP_WAIT = 1500;

/** @param {Catalogue} catalogue @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>} */
async function screenAt(catalogue, address) {
  const [name, id = "", part] = address;
  if (!name) return homeScreen(catalogue);
  if (["me", "player", "sign-in", "leaderboard"].includes(name))
    return (await withGames(import("./player_routes.js"))).playerScreen(catalogue, address);
  if (name === "host" && can.playOnline && (!id || WORD.test(id)))
    return (await withGames(import("./host_route.js"))).styledHostScreen(id);
  if (name === "link")
    return (await withGames(import("./link_route.js"))).linkScreen(catalogue, id);
  if (!WORD.test(id) && (id || !PLACES.includes(name))) return undefined;
  if (name === "turn") return followNotification(id);
  if (can.holdTournaments && name === "tournament")
    return (await withGames(import("./tournament_routes.js"))).tournamentScreen(catalogue, address);
  if (name !== "table" || part === "review") {
    await within(synced.learning, APP_WAIT).catch(() => {});
    return (await withGames(import("./study_routes.js"))).studyScreen(catalogue, address);
  }
  if (part) return undefined;
  return (await withGames(import("../features/play/table_screen.js"))).tableScreen(catalogue, id);
}

/** @param {string} tag @returns {Promise<Screen>} */
async function followNotification(tag) {
  const go = whileHere(goInstead);
  const { addressOfTag } = await withGames(import("../features/invitations/notified_table.js"));
  go(await addressOfTag(tag));
  return { draw: () => message(t("page.table.loading")) };
}

/** Whose progress and subscription this page has brought up to date. */
const synced = { player: "", learning: Promise.resolve() };

function syncPlayer() {
  const player = currentPlayer()?.id ?? "";
  if (player === synced.player) return;
  Object.assign(synced, { player, learning: syncLearning(Object.keys(GAMES)).then(redraw) });
  if (player)
    import("../features/rivals/level_sync.js")
      .then(({ renewLevels }) => renewLevels())
      .then(redraw, () => {});
  import("../features/settings/push.js")
    .then(({ renewPush }) => renewPush())
    .then(redraw, console.warn);
}

/** Keeps the token of a seat's link, and takes it out of the address bar.
 * @param {string[]} address */
function takeToken([name, id = "", part, token = ""]) {
  if (name !== "table" || part !== "seat" || !WORD.test(id) || !WORD.test(token)) return;
  expectToken(id, token);
  setAddress(`#/table/${id}`);
}

/** @param {unknown} error @param {() => void} again @returns {Screen} */
function failure(error, again) {
  const retry = error instanceof MissingScript ? reload : again;
  return {
    draw: () =>
      message(
        reason(error),
        error instanceof NoAnswer ? button(t("page.retry"), retry, { primary: true }) : nothing,
      ),
  };
}

/** The app starts without its server's answer, if that is slow. */
function findPlayer() {
  const loading = loadPlayer();
  // The first page asks by itself. Others need a seat from another device, or a removed name gone.
  loading.then(() => Boolean(addressParts()[0]) && loadServerNews()).then(redraw, () => {});
  return within(loading, isApp ? APP_WAIT : TIMEOUT).catch(() => {});
}

async function start() {
  const styles = loadStyles(...Object.keys(GAMES).map((game) => `games/${game}/art.css`));
  const coming = fetchCatalogue();
  const stored = within(loadOverflow()).then(reloadSettings, () => {});
  const [catalogue] = await Promise.all([
    coming,
    isApp && can.playOnline && within(reachHost(coming), APP_WAIT).catch(() => {}),
    loadTexts(settings.language),
    stored.then(findPlayer),
    styles,
  ]);
  if (document.documentElement.lang !== settings.language) await loadTexts(settings.language);
  Object.assign(ladders, catalogue.games);
  for (const game of Object.values(GAMES)) {
    Object.assign(game.facts, catalogue.games[game.name].page_facts);
  }
  const sprites = Object.values(GAMES).map((game) => game.sprites);
  const sheet = /** @type {HTMLElement} */ (document.getElementById("sprites"));
  render(html`<svg><defs>${sprites}</defs></svg>`, sheet);

  let latest = 0;
  async function route() {
    const number = ++latest;
    takeToken(addressParts());
    syncPlayer();
    const loading = screenAt(catalogue, addressParts());
    document.documentElement.toggleAttribute("data-opening", true);
    // The app's screens wait for its engine, whose download shows its own progress and failure.
    if (isApp && number === 1 && addressParts()[0] && !clubLock.isLocked)
      showScreen({ draw: () => message(t("page.table.loading")) });
    const screen = await (isApp ? loading : within(loading, 2 * TIMEOUT)).catch((error) =>
      failure(error, route),
    );
    if (number === latest) document.documentElement.toggleAttribute("data-opening", false);
    if (number !== latest || clubLock.isLocked) screen?.close?.();
    else showScreen(screen ?? { draw: () => message(t("page.error.bad_link")) });
  }
  followAddress(route);
}

// The texts come from the server, so this message has to be written here.
const unreachable = () => html`
  <main class="message">
    <h1>Jungle Table</h1>
    <p lang="en">The server does not answer. Reload the page to try again.</p>
    <p lang="ja">サーバーにつながりません。ページを再読み込みしてください。</p>
    <button type="button" class="button primary" data-action="reload" @click=${() => location.reload()}>
      <span><span lang="en">Reload</span> / <span lang="ja">再読み込み</span></span>
    </button>
  </main>`;

// The board takes the focus by itself, and shows a ring for it only to those who use the keys.
addEventListener("keydown", () => document.body.classList.add("by-keys"));
addEventListener("pointerdown", () => document.body.classList.remove("by-keys"));

export function startPage() {
  dropInvitation();
  leaveLine();
  guardTaps();
  followTaps();
  applyTheme();
  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    showScreen({ draw: unreachable });
  }
  watchClubLock(fail);
  return start().catch((error) => clubLock.isLocked || fail(error));
}
