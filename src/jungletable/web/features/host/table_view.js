// One table as the host sees it: its names and its chat, and nothing of the game.

/** @import { ChatLine, HostTable } from "../../client/generated.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { closeAnyTable, removeLine } from "../../client/host.js";
import { REMOVED } from "../../storage/player.js";
import { button } from "../../ui/controls.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { heading, nameButton, seatName, seatRows, timeOf } from "./parts.js";

/** @param {HostScreen} host */
export function tableView(host) {
  const { table } = host;
  const back = html`<a class="button" href="#/host">${t("page.host.back")}</a>`;
  if (!table) return html`<section>${back}</section>`;
  const { id, name, is_tournament } = table;
  const ownName = html`<li><p><bdi>${t("page.host.table_name", { name: name ?? "" })}</bdi></p>
    ${nameButton(host, name, is_tournament ? "tournament" : "table", `tables/${id}`)}</li>`;
  const lines = table.chat.map((line, number) => chatRow(host, table, line, number));
  return html`<section>
      <h2>${heading(table)}</h2>
      <div class="host-actions">
        ${back}
        ${table.status === "closed" ? nothing : html`<a class="button" href="#/table/${table.id}">${t("page.host.watch")}</a>`}
        ${["waiting", "playing"].includes(table.status) ? closeButton(host, table) : nothing}
      </div>
      <ul class="names">
        ${name ? ownName : nothing}${seatRows(host, id, table.seats)}
      </ul>
    </section>
    <section>
      <h2>${t("page.friends.chat")}</h2>
      ${lines.length ? html`<ul class="lines">${lines.reverse()}</ul>` : html`<p class="note">${t("page.host.no_lines")}</p>`}
    </section>`;
}

/** @param {HostScreen} host @param {HostTable} table */
function closeButton(host, { id, is_tournament }) {
  const label = t("page.host.close");
  const warning = sentences([
    t("page.host.close_warning"),
    is_tournament ? t("page.host.close_tournament") : "",
  ]);
  const ask = () => host.confirm(label, warning, () => closeAnyTable(host.token, id));
  return button(label, ask, { name: "close-table" });
}

/** @param {HostScreen} host @param {HostTable} table @param {ChatLine} line @param {number} number */
function chatRow(host, { id, seats }, { seat, text, at }, number) {
  const ask = () =>
    host.confirm(t("page.host.remove_line"), t("page.host.line_warning", { text }), () =>
      removeLine(host.token, id, number),
    );
  return html`<li>
    <p><small><bdi>${seatName(seats[seat])}</bdi> · ${timeOf(at)}</small><bdi>${text}</bdi></p>
    ${text === REMOVED ? nothing : button(t("page.host.remove"), ask, { name: "remove-line" })}
  </li>`;
}
