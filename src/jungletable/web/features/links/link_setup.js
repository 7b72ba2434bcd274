// The dialogs that begin a game by link, and that take a pasted link.

/** @import { Catalogue, Options } from "../../client/types.js" */
import { GAMES } from "../../games/index.js";
import { knownPeople, notePeople } from "../../storage/people.js";
import { changeSettings } from "../../storage/settings.js";
import { button, errorLine, numbered, segments, typed } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { go } from "../../ui/navigation.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, live } from "../../vendor/lit.js";
import { expansionNote } from "../setup/expansion_note.js";
import { lastPlan, resized } from "../setup/plans.js";
import { enter } from "../setup/start_table.js";
import { reachNote } from "../sharing/table_links.js";
import { ownName } from "./addresses.js";
import { startLinked } from "./linked_tables.js";

/** @param {Catalogue} catalogue */
export function openLinkSetup(catalogue) {
  const [game] = Object.values(GAMES).filter(({ byLink }) => byLink);
  const names = [ownName()];
  let [plan, error] = [resized(lastPlan(catalogue, game.name), 2), ""];
  /** @param {Partial<typeof plan>} changes */
  function change(changes) {
    [plan, error] = [{ ...plan, ...changes }, ""];
    redraw();
  }
  const values = () => /** @type {Options} */ (plan.options);
  /** @param {Options} options */
  const choose = (options) => change({ options });

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const given = plan.seats.map((_, seat) => names[seat]?.trim() ?? "");
    error = game.expansions?.fault(values(), given.length) ?? "";
    if (error) return redraw();
    try {
      await enter(() => startLinked({ game: game.name, options: values(), names: given }));
      changeSettings({ name: given[0] });
      notePeople(given);
    } catch (refusal) {
      error = reason(refusal);
      redraw();
    }
  }

  /** @param {number} seat */
  function nameRow(seat) {
    const label = seat ? t("page.link.friends_name") : t("page.link.your_name");
    const type = (/** @type {Event} */ event) => {
      names[seat] = typed(event);
    };
    return html`<li>${badge(seat)}<input type="text" maxlength=${catalogue.name_letters} autocomplete="off" list="people"
      enterkeyhint="go" aria-label=${label} placeholder=${label} .value=${live(names[seat] ?? "")} @input=${type}></li>`;
  }

  const counts = numbered(catalogue.games[game.name].players);
  openDialog(() => ({
    title: t("page.link.setup", { game: t(`${game.name}.name`) }),
    body: html`<p>${t("page.link.how")}</p>
      ${segments(t("page.setup.players"), counts, plan.seats.length, (players) => change(resized(plan, players)))}
      <form @submit=${start}><ol class="seat-rows link-names">${plan.seats.map((_, seat) => nameRow(seat))}</ol>
        <datalist id="people">${knownPeople().map((name) => html`<option value=${name}></option>`)}</datalist>
        <input type="submit" hidden></form>
      ${reachNote(catalogue)}${game.box(values(), choose, plan.seats.length)}
      <details class="fold" ?open=${game.isUnusual(values())}>
        <summary data-action="more-options">${icon("next")}${t("page.setup.more")}</summary>
        <div>${game.options(values(), choose, plan.seats.length)}</div>
      </details>`,
    actions: html`${error ? errorLine(error) : expansionNote(plan)}
      ${button(t("page.setup.start"), start, { primary: true, name: "start" })}`,
  }));
}

/** A tap on a link opens a browser, and not the app on the Home Screen. */
export function openPasting() {
  let [text, error] = ["", ""];
  /** @param {Event} event */
  function open(event) {
    event.preventDefault();
    const [address] = text.match(/#\/\S+/) ?? [];
    error = address ? "" : t("page.link.no_link");
    if (address) go(address);
    else redraw();
  }
  /** @param {InputEvent} event */
  function type(event) {
    text = typed(event);
    if (event.inputType === "insertFromPaste") open(event);
  }
  openDialog(() => ({
    title: t("page.home.paste"),
    body: html`<p>${t("page.link.paste_note")}</p>
      <textarea class="pasted" rows="3" aria-label=${t("page.home.paste")} spellcheck="false" @input=${type}></textarea>
      ${errorLine(error)}`,
    actions: button(t("page.link.open"), open, { primary: true, name: "open-link" }),
  }));
}
