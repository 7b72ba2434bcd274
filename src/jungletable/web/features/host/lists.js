// The host's lists, with their search and pages.

/** @import { HostPlayer, HostTournament, ListedTable, Result } from "../../client/generated.js" */
/** @import { Found, List } from "../../client/host.js" */
/** @import { HostScreen } from "./host_screen.js" */
import { button, segments, typed } from "../../ui/controls.js";
import { listed, t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { heading, nameButton, seatName, seatRows, timeOf } from "./parts.js";
import { linkButton } from "./ways_back.js";

/** @param {HostScreen} host */
export function listView(host) {
  const { query, found } = host;
  /** @type {[List, string][]} */
  const lists = [
    ["tables", t("page.host.tables")],
    ["players", t("page.host.players")],
    ["tournaments", t("page.host.tournaments")],
    ["results", t("page.host.results")],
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
      ${query.list === "results" ? html`<p class="note">${t("page.host.results_note")}</p>` : nothing}
      <ul>${found && rowsOf(host, found)}</ul>
      ${found && found.pages > 1 ? pager(host, found.pages) : nothing}
    </section>`;
}

/** @param {HostScreen} host @param {Found} found */
function rowsOf(host, found) {
  if ("tables" in found) return found.tables.map(tableRow);
  if ("players" in found) return found.players.map((one) => playerRow(host, one));
  if ("results" in found) return found.results.map((one) => resultRow(host, one));
  return found.tournaments.map((one) => tournamentRow(host, one));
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
      ${linkButton(host, "players", { id, name })}
      ${nameButton(host, name, "player", `players/${id}`)}
    </div>
  </li>`;
}

/** @param {HostScreen} host @param {HostTournament} tournament */
function tournamentRow(host, { id, name, game, status, people }) {
  const entrants = people.map(
    (one) => html`<li><p><bdi>${one.name}</bdi></p>
      ${nameButton(host, one.name, one.is_player ? "player" : "guest", `tournaments/${id}/entrants/${one.id}`)}</li>`,
  );
  return html`<li>
    <a href="#/tournament/${id}"><b><bdi>${name}</bdi></b>
      <small>${t(`${game}.name`)} · ${t(`page.home.tournament.${status}`)}</small></a>
    <div class="host-actions">
      ${linkButton(host, "tournaments", { id, name })}
      ${nameButton(host, name, "tournament", `tournaments/${id}`)}
    </div>
    ${people.length ? html`<details><summary>${t("page.host.entrants", { count: people.length })}</summary><ul>${entrants}</ul></details>` : nothing}
  </li>`;
}

/** @param {HostScreen} host @param {Result} result */
const resultRow = (host, { id, game, ended_at, seats }) => html`<li>
  <p><b>${t(`${game}.name`)}</b><small>${timeOf(ended_at)}</small></p>
  <ul>${seatRows(host, id, seats)}</ul>
</li>`;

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
