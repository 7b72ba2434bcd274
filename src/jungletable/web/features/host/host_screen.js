// The host's page: it asks for the host's password, and then shows a list or one table.

/** @import { HostTable } from "../../client/generated.js" */
/** @import { Found, List } from "../../client/host.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Markup } from "../../ui/types.js" */
import { Refused } from "../../client/errors.js";
import { fetchHostTable, fetchList, giveHostPassword } from "../../client/host.js";
import { button, errorLine } from "../../ui/controls.js";
import { reopen } from "../../ui/navigation.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { passwordScreen } from "../password/password_form.js";
import { listView } from "./lists.js";
import { tableView } from "./table_view.js";

const PASS = "jungletable.host"; // in sessionStorage, so that closing the tab signs out

/** What is looked for. It outlasts a visit to one table.
 * @type {{list: List, text: string, page: number}} */
const query = { list: "tables", text: "", page: 0 };

/** @param {string} id of a table, or empty for the lists @returns {Promise<Screen>} */
export async function hostScreen(id) {
  const token = sessionStorage.getItem(PASS);
  if (token) {
    const screen = new HostScreen(token, id);
    await screen.load();
    return screen;
  }
  return passwordScreen(
    { title: "page.host.title", note: "page.host.note", label: "page.host.password" },
    "password",
    async (password) => {
      sessionStorage.setItem(PASS, (await giveHostPassword(password)).pass);
      reopen();
    },
    () => html`<a class="button" href="#/">${t("page.table.home")}</a>`,
  );
}

function signOut() {
  sessionStorage.removeItem(PASS);
  reopen();
}

export class HostScreen {
  query = query;
  /** @type {Found | undefined} */
  found;
  /** @type {HostTable | undefined} */
  table;
  /** @type {unknown} */
  #error;
  #latest = 0;
  #isDone = false;

  /** @param {string} token @param {string} id */
  constructor(token, id) {
    this.token = token;
    this.id = id;
  }

  /** An answer that a later one has overtaken is dropped. @param {Partial<typeof query>} changes */
  async load(changes = {}) {
    const [number, { list, text, page }] = [++this.#latest, Object.assign(query, changes)];
    this.#error = undefined;
    this.#isDone = false;
    try {
      const shown = this.id
        ? { table: await fetchHostTable(this.token, this.id) }
        : { found: await fetchList(this.token, list, text, page) };
      if (number === this.#latest) Object.assign(this, shown);
    } catch (error) {
      if (number === this.#latest) this.#fail(error);
    }
    if (this.found && query.page >= this.found.pages && !this.#error)
      await this.load({ page: this.found.pages - 1 });
    redraw();
  }

  /** @param {string} title @param {Markup} warning @param {() => Promise<unknown>} change */
  confirm(title, warning, change) {
    openConfirmation(title, warning, "agree", async () => {
      closeDialog();
      try {
        await change();
        await this.load();
        this.#isDone = !this.#error;
      } catch (error) {
        this.#fail(error);
      }
      redraw();
    });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Refused && error.code === "server.not_host") signOut();
    else this.#error = error;
  }

  draw() {
    const body = html`
      <div class="host-news">
        ${errorLine(this.#error ? reason(this.#error) : "")}
        <p role="status">${this.#isDone ? t("page.host.done") : ""}</p>
      </div>
      ${this.id ? tableView(this) : listView(this)}`;
    const foot = button(t("page.host.sign_out"), signOut, { name: "sign-out" });
    return page(
      { place: "me", title: t("page.host.title"), kind: "player-page host-page" },
      body,
      foot,
    );
  }
}
