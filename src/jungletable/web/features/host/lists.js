// The host's lists of tables and players, with their search and pages.

/** @import { HostPlayer, ListedTable } from "../../client/generated.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { button, segments, typed } from "../../ui/controls.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { heading, nameButton, seatName, timeOf } from "./parts.js";

/** @param {HostScreen} host */
export function listView(host) {
  const { query, found } = host;
  /** @type {["tables" | "players", string][]} */
  const lists = [
    ["tables", t("page.host.tables")],
    ["players", t("page.host.players")],
  ];
  /** @param {Event} event */
  function search(event) {
    event.preventDefault();
    host.load({ page: 0 });
  }
  /** @param {Event} event */
  function type(event) {
    query.text = typed(event);
  }
  const rows =
    found &&
    ("tables" in found
      ? found.tables.map(tableRow)
      : found.players.map((player) => playerRow(host, player)));
  return html`<section>
      <div class="tabs">
        ${segments(t("page.host.list"), lists, query.list, (list) => host.load({ list, page: 0 }))}
      </div>
      <form class="link-row" role="search" @submit=${search}>
        <input type="text" maxlength="500" enterkeyhint="search" autocapitalize="none"
          aria-label=${t("page.host.sought")} placeholder=${t("page.host.sought")}
          .value=${live(query.text)} @input=${type}>
        ${button(t("page.host.search"), search, { name: "search", primary: true })}
      </form>
      ${found ? html`<p class="note total">${t("page.host.found", { count: found.total.toLocaleString() })}</p>` : nothing}
      <ul>${rows}</ul>
      ${found && found.pages > 1 ? pager(host, found.pages) : nothing}
    </section>
    ${anyName(host)}`;
}

/** @param {ListedTable} table */
const tableRow = (table) => html`<li><a href="#/host/${table.id}">
  <b>${heading(table)}</b>
  <span><bdi>${listed(table.seats.map(seatName))}</bdi></span>
  <small>${timeOf(table.updated_at)}${table.chat_lines ? ` · ${t("page.host.lines", { count: table.chat_lines })}` : ""}</small>
</a></li>`;

/** @param {HostScreen} host @param {HostPlayer} player */
function playerRow(host, { id, name, games }) {
  const showTables = () => host.load({ list: "tables", text: id, page: 0 });
  return html`<li>
    <p><b><bdi>${name}</bdi></b><small>${t("page.host.games", { count: games })}</small></p>
    <div class="host-actions">
      ${button(t("page.host.tables"), showTables, { name: "their-tables" })}
      ${nameButton(host, name)}
    </div>
  </li>`;
}

/** @param {HostScreen} host @param {number} pages */
function pager(host, pages) {
  const { page } = host.query;
  /** @param {string} label @param {string} name @param {number} to */
  const turn = (label, name, to) =>
    button(label, () => host.load({ page: to }).then(() => scrollTo(0, 0)), {
      name,
      disabled: to < 0 || to >= pages,
    });
  return html`<div class="pager">
    ${turn(t("page.host.previous"), "previous", page - 1)}
    <span>${page + 1} / ${pages}</span>
    ${turn(t("page.host.next"), "next", page + 1)}
  </div>`;
}

/** For a name that no list shows, such as a tournament's. @param {HostScreen} host */
function anyName(host) {
  const name = host.query.text.trim();
  if (!name || /^[0-9a-f]{16}$|#\/table\//.test(name)) return nothing; // an id, or a link
  return html`<section>
    <p>${t("page.host.any_name", { name })}</p>
    <div>${nameButton(host, name)}</div>
  </section>`;
}
