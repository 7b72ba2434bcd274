// The frame of every screen that is not a board: the four places, and a title with the way back.

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Markup } from "../../ui/types.js" */
import { savedTables } from "../../storage/saved_tables.js";
import { callOf } from "../../storage/table_state.js";
import { backLink } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { go, goInstead, goUp, HOME, onFollow } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { languageButton } from "../settings/language.js";

/** @satisfies {Record<string, {address: string, sign: IconName}>} */
const PLACES = {
  play: { address: HOME, sign: "die" },
  learn: { address: "#/learn", sign: "learn" },
  real_table: { address: "#/at-the-table", sign: "table" },
  me: { address: "#/me", sign: "person" },
};

/**
 * @typedef {object} Heading
 * @property {keyof typeof PLACES} place
 * @property {string} [title] of a screen within the place. The place's own has none
 * @property {string} [parent] an address between this screen and the place
 * @property {string} [kind] classes
 * @property {string} [game]
 * @property {Markup} [aside] stands beside the title
 * @property {boolean} [isFetched] whether its texts came from the back end in one language
 */

/** From any place, Back leads to Play and then out of the app. @param {Heading} heading */
function places({ place, title }) {
  const isDue = savedTables().some(callOf);
  const links = Object.entries(PLACES).map(([name, { address, sign }]) => {
    const replaces = address === HOME || (!title && place !== "play");
    const open = () => goUp(address, () => (replaces ? goInstead(address) : go(address)));
    return html`<a href=${address} data-place=${name} aria-current=${name === place ? "page" : nothing}
      @click=${onFollow(open)}>${icon(sign)}<span>${t(`page.place.${name}`)}</span>
      ${isDue && address === HOME ? html`<i role="img" aria-label=${t("page.place.due")}></i>` : nothing}</a>`;
  });
  return html`<nav class="place-bar" aria-label=${t("page.place.label")}>
    <p>${logo}${t("page.title")}</p>${links}
  </nav>`;
}

const logo = html`<img src="icon.svg" alt="" width="34" height="34">`;

/** @param {Heading} heading @param {Markup} body @param {Markup} [foot] */
export function page(heading, body, foot) {
  const { place, title, parent = PLACES[place].address, kind, game, aside, isFetched } = heading;
  const name = title ?? t(`page.place.${place}`);
  const isHome = !title && place === "play";
  if (!isHome) document.title = `${name} · ${t("page.title")}`;
  return html`${places(heading)}
    <div class="page ${kind}" data-game=${game ?? nothing}>
      <header>
        ${title ? backLink(parent) : isHome ? logo : nothing}
        <h1 dir="auto">${isHome ? html`<span>${t("page.title")}</span><span>${name}</span>` : name}</h1>
        ${aside}${languageButton(isFetched)}
      </header>
      <main>${body}</main>
      ${foot ? html`<footer>${foot}</footer>` : nothing}
    </div>`;
}
