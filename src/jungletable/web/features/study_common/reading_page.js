// A screen that is read and not played, such as the rules or a list of lessons.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { Heading } from "../frame/page.js" */
import { t } from "../../ui/text/messages.js";
import { page } from "../frame/page.js";

/** @param {string} game @param {string} titleKey @param {() => Markup} body
 * @param {Heading["place"]} place @returns {Screen} */
export function readingPage(game, titleKey, body, place = "learn") {
  const title = () => `${t(`${game}.name`)} · ${t(titleKey)}`;
  return {
    draw: () => page({ place, title: title(), kind: "reading", game, isFetched: true }, body()),
  };
}
