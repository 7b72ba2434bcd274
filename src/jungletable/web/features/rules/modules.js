// Which parts of an article belong to a choice of modules, and the way to them.

/** @import { Article, Options } from "../../client/types.js" */
/** @import { Game } from "../../table/types.js" */
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {Game} game @param {Options} options */
export const modulesIn = (game, options) => game.expansions?.modules(options) ?? [];

/** The modules, and the options that are switched on. @param {Game} game @param {object} options */
export const conditionsIn = (game, options) => [
  ...modulesIn(game, /** @type {Options} */ (options)),
  ...Object.entries(options).flatMap(([name, value]) => (value === true ? name : [])),
];

/** @param {Game} game @param {Options} options */
export const sheetAddress = (game, options) =>
  `#/sheet/${game.name}/${String(options.modules ?? "base").replaceAll(" ", "-")}`;

/** @param {string} listed the last part of a sheet's address @returns {Options} */
export const optionsIn = (listed) => ({ modules: listed.replaceAll("-", " ") });

/** `study/articles.py` describes the conditions. With no choice at all, every part is shown.
 * @param {{when?: string[]}} part @param {string[] | undefined} modules */
export function isShown({ when = [] }, modules) {
  if (!modules) return true;
  /** @param {string} name */
  const isOn = (name) => (name === "expansion" ? modules.length > 0 : modules.includes(name));
  return when.every((name) => (name.startsWith("!") ? !isOn(name.slice(1)) : isOn(name)));
}

/** A button for each module's section. @param {Article | string} article
 * @param {string[]} modules */
export function moduleLinks(article, modules) {
  if (typeof article === "string") return nothing;
  const links = article.sections.flatMap((section) => {
    const [name] = section.when ?? [];
    if (!name || name === "expansion" || !isShown(section, modules)) return [];
    return button(section.title, () => goTo(document.querySelector(`[data-module=${name}] h2`)), {
      name: `rules-${name}`,
    });
  });
  if (!links.length) return nothing;
  const label = t("page.study.modules_here");
  return html`<nav class="module-links" aria-label=${label}><b>${label}</b>${links}</nav>`;
}

/** @param {Element | null} found a heading */
export function goTo(found) {
  const heading = /** @type {HTMLElement} */ (found);
  heading.focus({ preventScroll: true });
  const pane = heading.closest(".rules-pane .article");
  if (!pane) return heading.scrollIntoView();
  // `scrollIntoView` would move the table round the pane too.
  pane.scrollTop += heading.getBoundingClientRect().top - pane.getBoundingClientRect().top - 12;
}
