// A rival with its face, its rung and how it plays.

import { ladders } from "../../storage/level.js";
import { iconButton } from "../../ui/controls.js";
import { face } from "../../ui/faces.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {string} game @param {string} name of a rival or a level */
export function rivalCard(game, name) {
  const { rivals, named_rungs } = ladders[game];
  const level = named_rungs[name] ?? name;
  if (!rivals.includes(level)) return nothing;
  const rung = t("page.rivals.rung", { rung: rivals.indexOf(level) + 1, rungs: rivals.length });
  return html`<span class="rival">${face(level)}<span>
    <b>${t(`bot.level.${level}`)} <small>${rung}</small></b>${t(`page.rivals.line.${level}`)}
  </span></span>`;
}

/** With the way to the rivals above and below it.
 * @param {string} game @param {string} level @param {(level: string) => void} choose */
export function rivalStepper(game, level, choose) {
  const { rivals } = ladders[game];
  const rung = rivals.indexOf(level);
  if (rung < 0) return nothing;
  return html`<div class="rival-stepper">
    ${iconButton("minus", t("page.rivals.weaker"), () => choose(rivals[rung - 1]), rung === 0)}
    <div role="status">${rivalCard(game, level)}</div>
    ${iconButton("plus", t("page.rivals.stronger"), () => choose(rivals[rung + 1]), rung === rivals.length - 1)}
  </div>`;
}
