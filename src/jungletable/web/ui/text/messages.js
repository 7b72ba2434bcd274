// Puts a message key with arguments into a language, as `support/messages.py` does.

import { fetchLaterTexts, fetchTexts } from "../../client/catalogue.js";

const PLACEHOLDER = /\{(\w+)(?::([\w.]+)|\|([^|}]*)\|([^|}]*))?\}/g;

/** @type {Record<string, string>} */
let texts = {};

/** Whether the texts that the first page does without are wanted, and whether they are here. */
const later = { areWanted: false, areHere: false };

/** @param {string} language */
export async function loadTexts(language) {
  const { areWanted } = later;
  const parts = await Promise.all([fetchTexts(language), areWanted && fetchLaterTexts(language)]);
  [texts, later.areHere] = [Object.assign({}, ...parts), areWanted];
  document.documentElement.lang = language;
  if (later.areWanted) await loadLaterTexts();
}

export async function loadLaterTexts() {
  later.areWanted = true;
  while (!later.areHere) {
    const language = document.documentElement.lang;
    const more = await fetchLaterTexts(language);
    if (language !== document.documentElement.lang) continue;
    [texts, later.areHere] = [{ ...texts, ...more }, true];
  }
}

/** @param {string} key */
export const hasText = (key) => key in texts;

/** @param {string} key @param {Record<string, unknown>} values @returns {string} */
export function t(key, values = {}) {
  if (!hasText(key)) {
    console.error(`No message ${key}`);
    return key;
  }
  return texts[key].replace(PLACEHOLDER, (_, name, prefix, one, many) => {
    if (!(name in values)) console.error(`No ${name} for the message ${key}`);
    if (prefix) return t(`${prefix}.${values[name]}`);
    if (one !== undefined) return values[name] === 1 ? one : many;
    return String(values[name]);
  });
}

/** @param {string[]} items */
export const listed = (items) => items.join(t("page.comma"));

/** Leaves out the empty ones. @param {string[]} lines */
export const sentences = (lines) => lines.filter(Boolean).join(t("page.between_sentences"));

/** With a true minus sign. @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/** @param {number} chance */
export const percent = (chance) => wholePercent(100 * chance);

/** @param {number} value from 0 to 100 */
export const wholePercent = (value) => `${Math.round(value)}%`;

/** With its sign, as a gain or a loss. @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : number(value));
