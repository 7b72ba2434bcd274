// Teaching begins with the box: who plays with what, and a checklist for laying it out.

/** @import { Catalogue, Options } from "../../client/types.js" */
/** @import { SetUpStep } from "../../table/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Plan } from "../setup/types.js" */
import { GAMES } from "../../games/index.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";
import { errorLine, numbered, segments } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, live } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { resized } from "../setup/plans.js";
import { coloursOf, realPlan, rememberPlan } from "../setup/real_plan.js";

/** @param {Catalogue} catalogue @param {string} name @returns {Promise<Screen>} */
export async function setUpScreen(catalogue, name) {
  const [game, plan] = [GAMES[name], realPlan(catalogue, name)];
  const options = () => /** @type {Options} */ (plan.options);
  const box = () => JSON.stringify([name, plan.seats.length, plan.options]);
  /** @type {() => SetUpStep[]} */
  let steps = await game.checklist(plan.seats.length, options());
  let error = "";

  /** @param {Partial<Plan>} changes */
  async function change(changes) {
    rememberPlan(Object.assign(plan, changes));
    const asked = box();
    redraw();
    const [answer] = await Promise.allSettled([game.checklist(plan.seats.length, options())]);
    if (box() !== asked) return;
    [steps, error] =
      answer.status === "fulfilled" ? [answer.value, ""] : [() => [], reason(answer.reason)];
    redraw();
  }

  /** Another box starts with no ticks. @returns {number[]} */
  const ticks = () => loadForTab("checklist")?.[box()] ?? [];

  /** @param {SetUpStep} step @param {number} index */
  function item({ words, picture }, index) {
    const isDone = ticks().includes(index);
    function flip() {
      const now = isDone ? ticks().filter((one) => one !== index) : [...ticks(), index];
      storeForTab("checklist", { [box()]: now });
      redraw();
    }
    return html`<li><label>
      <input type="checkbox" .checked=${live(isDone)} @change=${flip}><span class="tick">${icon("check")}</span>
      <span>${words}</span><span class="shown">${picture}</span>
    </label></li>`;
  }

  function body() {
    const counts = numbered(catalogue.games[name].players);
    const choose = (/** @type {Options} */ chosen) => change({ options: chosen });
    return html`
      ${segments(t("page.setup.players"), counts, plan.seats.length, (players) => change(resized(plan, players)))}
      ${game.box(options(), choose, plan.seats.length)}
      <details class="fold" ?open=${game.isUnusual(options())}>
        <summary data-action="more-options">${icon("next")}${t("page.setup.more")}</summary>
        <div>${game.options(options(), choose, plan.seats.length)}</div>
      </details>
      <h2>${t("page.teach.set_up")}</h2>
      ${errorLine(error)}
      <ol class="checklist">${steps().map(item)}</ol>
      <a class="button primary" data-action="explain" href="#/teach/${name}/1">${t("page.teach.explain")}</a>`;
  }
  const title = () => `${t(`${name}.name`)} · ${t("page.teach.title")}`;
  return {
    get colours() {
      return coloursOf(plan);
    },
    draw: () =>
      page({ place: "real_table", title: title(), kind: "reading teaching", game: name }, body()),
  };
}
