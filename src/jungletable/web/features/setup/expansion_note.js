// Says which expansions a table has.

/** @import { Card, Options } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {{game: string, options?: Card["options"]}} table */
export function expansionNote({ game, options = {} }) {
  const [{ expansions }, values] = [GAMES[game], /** @type {Options} */ (options)];
  const [names, caveat] = [expansions?.words(values), expansions?.caveat(values)];
  return names
    ? html`<span class="note expansions">${t("page.setup.expansions", { names })}${caveat ? html`<br>${caveat}` : nothing}</span>`
    : nothing;
}
