// The entrants' links that were opened in this browser, by tournament. A link's token is exchanged
// for one of the page's making, which is stored first, so that no lost answer or reload loses it.

import { Refused } from "../client/errors.js";
import { takeLink } from "../client/tournaments.js";
import { load, store } from "./local_storage.js";
import { randomToken } from "./pending_tokens.js";

/** `entrant` and `link` are from the exchange's answer.
 * @typedef {{given: string, token: string, entrant?: string, link?: number}} HeldLink */

/** @param {string} id @returns {HeldLink[]} */
export const heldLinks = (id) => load(`entrants.${id}`, []);

/** @param {string} id @param {string} given @param {HeldLink[]} instead */
const replace = (id, given, ...instead) =>
  store(`entrants.${id}`, [...heldLinks(id).filter((one) => one.given !== given), ...instead]);

/** @param {string} id @param {string} given the token in the link */
export function expectLink(id, given) {
  if (!heldLinks(id).some((one) => one.given === given))
    replace(id, given, { given, token: randomToken() });
}

/** Exchanges those that have had no answer yet. Gives a refusal, if there is one. @param {string} id */
export async function takeLinks(id) {
  let refusal;
  for (const { given, token } of heldLinks(id).filter(({ entrant }) => !entrant)) {
    try {
      replace(id, given, { given, ...(await takeLink(id, given, token)) });
    } catch (error) {
      if (!(error instanceof Refused) || error.status >= 500) throw error;
      replace(id, given);
      refusal = error;
    }
  }
  return refusal;
}

/** Whether the organiser has said that they have a copy of their own link. @param {string} id */
export const isLinkKept = (id) => load(`link-kept.${id}`, false);

/** @param {string} id */
export const noteLinkKept = (id) => store(`link-kept.${id}`, true);
