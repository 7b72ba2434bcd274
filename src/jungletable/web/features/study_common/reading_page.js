// The frame of a screen that is read and not played, such as the rules or a list of lessons.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Markup } from "../../ui/types.js" */
import { homeLink } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { languageButton } from "../settings/settings_form.js";
import { studyLinks } from "./links.js";

/** @param {string} game @param {string} titleKey @param {() => Markup} body @returns {Screen} */
export function readingPage(game, titleKey, body) {
  const title = () => `${t(`${game}.name`)} · ${t(titleKey)}`;
  return {
    draw: () => html`
      <div class="reading" data-game=${game}>
        <header>${homeLink()}<h1>${title()}</h1>${languageButton(true)}</header>
        <main>${body()}</main>
        <nav class="study-links" aria-label=${t("page.study.title")}>${studyLinks(game)}</nav>
      </div>`,
    drawn() {
      document.title = title();
    },
  };
}
