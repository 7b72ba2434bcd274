import { followSeatLink } from "../friends/links.js";
import { html, render } from "../vendor/lit.js";
import { call, reason } from "./api.js";
import { GAMES } from "./games.js";
import { homeScreen } from "./home.js";
import { message, showScreen } from "./screen.js";
import { applyTheme, settings } from "./settings.js";
import { TableScreen } from "./table.js";
import { loadTexts } from "./text.js";

/** @param {string} game */
function loadStyle(game) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = `${game}/style.css`;
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}

async function start() {
  const styles = Object.keys(GAMES).map(loadStyle);
  const [catalogue] = await Promise.all([call("games"), loadTexts(settings.language), ...styles]);
  const sprites = Object.values(GAMES).map((game) => game.sprites);
  const sheet = /** @type {HTMLElement} */ (document.getElementById("sprites"));
  render(html`<svg><defs>${sprites}</defs></svg>`, sheet);

  async function route() {
    const [, id, token] = location.hash.match(/^#\/table\/([\w-]+)(?:\/seat\/([\w-]+))?$/) ?? [];
    if (!token) return showScreen(id ? new TableScreen(catalogue, id) : homeScreen(catalogue));
    try {
      await followSeatLink(id, token);
      location.replace(`#/table/${id}`); // so that the token does not stay in the address bar
    } catch (error) {
      showScreen({ draw: () => message(reason(error)) });
    }
  }
  addEventListener("hashchange", route);
  route();
}

// The texts come from the server, so this one cannot.
const unreachable = () => html`
  <main class="message">
    <h1>Jungle Table</h1>
    <p lang="en">The server does not answer. Reload the page to try again.</p>
    <p lang="ja">サーバーにつながりません。ページを再読み込みしてください。</p>
  </main>`;

// The board takes the focus by itself, and shows a ring for it only to those who use the keys.
addEventListener("keydown", () => document.body.classList.add("by-keys"));
addEventListener("pointerdown", () => document.body.classList.remove("by-keys"));

applyTheme();
start().catch((error) => {
  console.error(error);
  showScreen({ draw: unreachable });
});
