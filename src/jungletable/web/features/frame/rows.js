// The parts that the four places are made of: a titled section, and a row that leads somewhere.

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Markup } from "../../ui/types.js" */
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {string} name its class @param {string} title @param {Markup} body @param {Markup} [aside] */
export const section = (name, title, body, aside) => html`
  <section class="page-section ${name}" aria-label=${title}><h2>${title}</h2>${aside}${body}</section>`;

/**
 * @param {string} name of its action @param {IconName} sign @param {string} title
 * @param {string} note @param {string | (() => unknown)} target an address, or what a tap does
 */
export function row(name, sign, title, note, target) {
  const inside = html`<i>${icon(sign)}</i>
    <span><b dir="auto">${title}</b>${note ? html`<small>${note}</small>` : nothing}</span>${icon("next")}`;
  return typeof target === "string"
    ? html`<a class="row" data-action=${name} href=${target}>${inside}</a>`
    : html`<button type="button" class="row" data-action=${name} data-once @click=${target}>${inside}</button>`;
}

/** @param {Markup[]} items */
export const rows = (...items) => html`<div class="rows">${items}</div>`;

/** For a list with nothing in it: what would fill it, and the way there.
 * @param {Markup} picture @param {string} words @param {string} label @param {string} address */
export const emptyState = (picture, words, label, address) => html`
  <div class="empty">${picture}<p>${words}</p><a class="button primary" href=${address}>${label}</a></div>`;
