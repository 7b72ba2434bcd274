// What the list of games and the page of progress share: their frame, and their words.

/** @import { Rival } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
import { settings } from "../../storage/settings.js";
import { homeLink } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { languageButton } from "../settings/settings_form.js";
import { kindName } from "../setup/setup_dialog.js";

/** @param {Pick<Rival, "name" | "level">} rival */
export const rivalName = ({ name, level }) =>
  level ? kindName(level) : name || t("page.history.nameless");

/** With the year, unless it is this one. @param {number} time in ms since 1970 */
export function dateWords(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(settings.language, { year, month: "short", day: "numeric" });
}

/** @param {"history" | "progress"} name of the screen
 * @param {string} game whose progress the link shows @param {Markup} body */
export function historyPage(name, game, body, isPartial = false) {
  const titles = { history: t("page.history.games"), progress: t("page.history.progress") };
  /** @param {typeof name} to @param {string} address */
  const tab = (to, address) =>
    html`<a href=${address} aria-current=${to === name ? "page" : nothing}>${titles[to]}</a>`;
  document.title = `${titles[name]} · ${t("page.title")}`;
  return html`
    <div class="reading history" data-screen=${name}>
      <header>${homeLink()}<h1>${t("page.history.title")}</h1>${languageButton()}</header>
      <nav class="history-tabs" aria-label=${t("page.history.title")}>
        ${tab("history", "#/history/all")}${tab("progress", `#/progress/${game}`)}
      </nav>
      <main>
        ${isPartial ? html`<p class="note warning">${t("page.history.partial")}</p>` : nothing}
        ${body}
      </main>
    </div>`;
}
