/** @import { Screen } from "./screen.js" */
/** @import { Catalogue } from "./types.js" */
import { followSeatLink } from "../friends/links.js";
import { html, render } from "../vendor/lit.js";
import { call, reason } from "./api.js";
import { GAMES } from "./games.js";
import { homeScreen } from "./home.js";
import { loadStyle, message, showScreen } from "./screen.js";
import { applyTheme, settings } from "./settings.js";
import { TableScreen } from "./table.js";
import { loadTexts } from "./text.js";

/** @param {Catalogue} catalogue @param {string[]} address the parts after the #
 * @returns {Promise<Screen | undefined>} */
async function screenAt(catalogue, address) {
  const [name, id, part, token] = address;
  if (!name || !/^[\w-]+$/.test(id ?? "")) return homeScreen(catalogue);
  if (name === "table" && !part) return new TableScreen(catalogue, id);
  if (name === "table" && part === "seat") {
    await followSeatLink(id, token);
    location.replace(`#/table/${id}`); // so that the token does not stay in the address bar
    return undefined;
  }
  const { studyScreen } = await import("../study/screens.js");
  return (await studyScreen(catalogue, address)) ?? homeScreen(catalogue);
}

async function start() {
  const styles = Object.keys(GAMES).map((game) => loadStyle(`${game}/style.css`));
  const [catalogue] = await Promise.all([call("games"), loadTexts(settings.language), ...styles]);
  const sprites = Object.values(GAMES).map((game) => game.sprites);
  const sheet = /** @type {HTMLElement} */ (document.getElementById("sprites"));
  render(html`<svg><defs>${sprites}</defs></svg>`, sheet);

  async function route() {
    const address = location.hash;
    try {
      const screen = await screenAt(catalogue, address.split("/").slice(1));
      if (location.hash !== address) screen?.close?.();
      else if (screen) showScreen(screen);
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
