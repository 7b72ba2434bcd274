// The calls that the page starts with.

import { isApp } from "./app_info.js";
/** @import { Catalogue } from "./types.js" */
import { request } from "./transport.js";

const TEXTS_TIMEOUT = 20_000;

/** @returns {Promise<Catalogue>} */
export const fetchCatalogue = () => request("games");

/** For a club's app, whose own catalogue does not know what the host allows.
 * @returns {Promise<Catalogue>} */
export const fetchHostsCatalogue = () => request("games", { needsServer: true, isQuiet: true });

/** @param {string} language @returns {Promise<Record<string, string>>} */
export const fetchTexts = (language) =>
  request(`messages/${language}`, { timeout: TEXTS_TIMEOUT, isQuiet: true });

/** Those that a server keeps back from the first page. The app's one file has them all.
 * @param {string} language @returns {Promise<Record<string, string>>} */
export const fetchLaterTexts = async (language) =>
  isApp
    ? {}
    : request(`messages/${language}?later=true`, { timeout: TEXTS_TIMEOUT, isQuiet: true });
