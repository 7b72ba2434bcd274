// The choice of modules: a whole box at once, or one by one.

/** @import { Options } from "../../../client/types.js" */
/** @import { Markup } from "../../../ui/types.js" */
import { segments } from "../../../ui/controls.js";
import { t } from "../../../ui/text/messages.js";
import { html, live, nothing } from "../../../vendor/lit.js";
import { goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { BIG, bigWords, modulesOf, presetOf, withModules } from "./mix.js";

/** @type {Record<string, () => Markup>} */
const PICTURES = {
  map: () => goodIcon("map"),
  watering: () => tileIcon(jungleTile("watering")),
  chocolate: () => tileIcon(jungleTile("kitchen")),
  huts: () => goodIcon("huts"),
  gems: () => goodIcon("gems"),
  tree: () => tileIcon(jungleTile("tree")),
  emperor: () => goodIcon("emperor"),
  workers: () => tileIcon(workerTile({ seat: 0, edges: "4000" })),
};

/** @param {string} name */
export const moduleIcon = (name) => PICTURES[name]();

/** @param {Options} options @param {number} players @param {(options: Options) => void} change */
export const modulePicker = (options, players, change) =>
  html`${boxPicker(options, players, change)}${moduleSwitches(options, change)}`;

/** @param {Options} options @param {number} players @param {(options: Options) => void} change */
export function boxPicker(options, players, change) {
  const preset = presetOf(options);
  /** @type {Record<string, string[]>} */
  const presets = { base: [], ...facts.sets, [BIG]: [BIG] };
  const barred = facts.big_players.includes(players) ? [] : [BIG];
  /** @type {[string, string][]} */
  const choices = Object.keys(presets).map((name) => [
    name,
    name === "base" ? t("page.cacao.setup.base") : t(`cacao.module.${name}`),
  ]);
  /** @param {string} name */
  const choose = (name) => change(withModules(options, presets[name]));
  return html`<div class="module-picker">
    ${segments(t("page.cacao.setup.expansions"), choices, preset, choose, barred)}
    ${barred.length ? html`<p class="note">${bigWords({})}</p>` : nothing}
    ${preset === BIG ? html`<p class="note">${t("page.cacao.setup.big_note")}</p>` : nothing}
  </div>`;
}

/** @param {Options} options @param {(options: Options) => void} change */
export function moduleSwitches(options, change) {
  const on = modulesOf(options);
  /** @param {string} name */
  function row(name) {
    const flip = () =>
      change(
        withModules(
          options,
          facts.modules.filter((one) => on.includes(one) !== (one === name)),
        ),
      );
    return html`<label class="toggle module">
      ${moduleIcon(name)}
      <span><b>${t(`cacao.module.${name}`)}</b> <small>${t(`page.cacao.module_note.${name}`)}</small></span>
      <input type="checkbox" role="switch" value=${name} .checked=${live(on.includes(name))} @change=${flip}>
    </label>`;
  }
  return Object.entries(facts.sets).map(
    ([set, modules]) => html`<fieldset class="field modules">
      <legend>${t("page.cacao.setup.modules_of", { set })}</legend>${modules.map(row)}
    </fieldset>`,
  );
}
