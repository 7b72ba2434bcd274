// The frame that the list of games, the page of progress and the game nights share.

/** @import { Markup } from "../../ui/types.js" */
import { goInstead, onFollow } from "../../ui/navigation.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";

/** @param {"history" | "progress" | "evenings"} name of the screen
 * @param {string} game whose progress the link shows @param {Markup} body */
export function historyPage(name, game, body, isPartial = false) {
  const titles = {
    history: t("page.history.games"),
    progress: t("page.history.progress"),
    evenings: t("page.evenings.tab"),
  };
  /** @param {typeof name} to @param {string} address */
  const tab = (
    to,
    address,
  ) => html`<a href=${address} aria-current=${to === name ? "page" : nothing}
    @click=${onFollow(() => goInstead(address))}>${titles[to]}</a>`;
  return page(
    { place: "me", title: t("page.history.title"), kind: "reading history" },
    html`
      <nav class="history-tabs" aria-label=${t("page.history.title")} data-screen=${name}>
        ${tab("history", "#/history/all")}${tab("progress", `#/progress/${game}`)}${tab("evenings", "#/evenings")}
      </nav>
      ${isPartial ? html`<p class="note warning">${t("page.history.partial")}</p>` : nothing}
      ${body}`,
  );
}
