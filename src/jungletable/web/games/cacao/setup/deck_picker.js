// The choice of the worker tiles that every player gets.

/** @import { Options } from "../../../client/types.js" */
import { iconButton, toggle } from "../../../ui/controls.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { deckFault, deckOf, takesDeck, usualDeck, withDeck } from "./mix.js";

/** @param {Options} options @param {number} players @param {(options: Options) => void} change */
export function deckPicker(options, players, change) {
  if (!takesDeck(options)) return nothing;
  const [deck, fault] = [deckOf(options, players), deckFault(options, players)];
  /** @param {string[] | undefined} tiles */
  const choose = (tiles) => change(withDeck(options, tiles));
  /** @param {[shape: string, most: number]} limit */
  function row([shape, most]) {
    const label = shapeName(shape);
    const count = deck.filter((tile) => tile === shape).length;
    const less = () => choose(deck.toSpliced(deck.indexOf(shape), 1));
    return html`<li data-shape=${shape}>
      <span role="img" aria-label=${label} title=${label}>${tileIcon(workerTile({ seat: 0, edges: shape }))}</span>
      ${iconButton("minus", t("page.study.less", { label }), less, !count || deck.length === 1)}
      <b aria-live="polite">${count}</b>
      ${iconButton("plus", t("page.study.more", { label }), () => choose([...deck, shape]), count >= most)}
    </li>`;
  }
  const own = html`
    <ul>${Object.entries(facts.deck_limits).map(row)}</ul>
    <p class=${fault ? "error" : "note"} role="status">${fault || t("page.cacao.setup.deck_fits", { size: deck.length })}</p>`;
  return html`<div class="deck-picker">
    ${toggle(t("page.cacao.setup.own_deck"), Boolean(options.deck), (isOwn) => choose(isOwn ? usualDeck(options, players) : undefined))}
    ${options.deck ? own : nothing}
  </div>`;
}
