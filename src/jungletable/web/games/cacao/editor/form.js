// The editor's form: the villages, and the jungle tiles that are not on the board.

/** @import { Markup } from "../../../ui/types.js" */
/** @import { Draft } from "./draft.js" */
import { counter, select } from "../../../ui/controls.js";
import { upTo } from "../../../ui/geometry.js";
import { badge, colourName } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { splitTile } from "../board/module_art.js";
import { goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { hutIcon, hutName } from "../modules/pieces.js";
import { MAX_COUNT } from "./draft.js";
import { jungleKinds, shapeKinds } from "./kinds.js";
import { gemSection, ownGems, ownHuts } from "./module_form.js";

/** @typedef {{all: string[], name(kind: string): string, icon(kind: string): Markup}} Kinds */
/** @typedef {Kinds & {take(kind: string): string, putBack(tile: string): void}} Tiles */

const STOCK = /** @type {const} */ (["gold", "cacao", "sun", "water", "bars", "maps"]);

/** @param {Draft} draft @param {() => void} changed */
export function form(draft, changed) {
  const { seats, huts, cart } = draft.position;
  return html`
    ${seats.map((_, seat) => villageSection(draft, seat, changed))}
    ${jungleSection(draft, changed)}
    ${cart === undefined ? nothing : gemSection(draft, changed)}
    ${huts ? hutSection(huts, changed) : nothing}`;
}

/** @param {Draft} draft @param {number} seat @param {() => void} changed */
function villageSection(draft, seat, changed) {
  const village = draft.position.seats[seat];
  const { hand = [], deck = [] } = village;
  const stock = STOCK.filter((name) => name in village).map((name) =>
    counter(t(`page.stock.${name}`), goodIcon(name), village[name] ?? 0, (value) => {
      village[name] = value;
      changed();
    }),
  );
  /** @type {Tiles} */
  const tiles = {
    all: shapeKinds(draft.position),
    name: shapeName,
    icon: (edges) => tileIcon(workerTile({ seat, edges })),
    take: (shape) => draft.take(shape, seat, deck),
    putBack: (shape) => draft.putBack(shape, seat, deck),
  };
  return html`<details>
    <summary>${badge(seat)}${colourName(seat)}</summary>
    <div class="counters">${stock}</div>
    ${ownGems(draft, seat, changed)}
    ${ownHuts(draft, seat, changed)}
    ${slots(t("page.cacao.hand"), hand, facts.hand_size, tiles, changed)}
    <p class="note">${t("page.cacao.own_deck")}</p>
    ${heap(deck, tiles, changed)}
  </details>`;
}

/** @param {Draft} draft @param {() => void} changed */
function jungleSection(draft, changed) {
  const { display, map, pile } = draft.position;
  /** @type {Tiles} */
  const tiles = {
    all: jungleKinds(draft.position),
    name: (tile) => t(`cacao.tile.${tile}`),
    icon: (tile) => tileIcon(jungleTile(tile)),
    take: (kind) => draft.takeJungle(kind),
    putBack: (tile) => draft.putBackJungle(tile),
  };
  return html`<details>
    <summary>${t("page.cacao.display")}</summary>
    ${slots(t("page.cacao.face_up"), display, facts.display_size, tiles, changed)}
    ${map ? slots(t("page.cacao.editor.on_map"), map, facts.map_size, tiles, changed) : nothing}
    <p class="note">${t("page.cacao.own_deck")}</p>
    ${heap(pile, tiles, changed)}
  </details>`;
}

/** @param {string[]} supply @param {() => void} changed */
const hutSection = (supply, changed) => html`<details>
  <summary>${goodIcon("huts")}${t("page.cacao.editor.hut_supply")}</summary>
  <div class="named">${heap(supply, { all: Object.keys(facts.huts), name: hutName, icon: (hut) => html`${hutIcon(hut)}${hutName(hut)}` }, changed)}</div>
</details>`;

/**
 * A few tiles that are swapped with those of a heap.
 * @param {string} label @param {string[]} list @param {number} places @param {Tiles} tiles
 * @param {() => void} changed
 */
function slots(label, list, places, { all, name, icon, take, putBack }, changed) {
  const choices = ["", ...all].map((kind) => [kind, kind ? name(kind) : "–"]);
  const rows = upTo(places).map((place) => {
    const tile = list[place] ?? "";
    /** @param {string} kind */
    const swap = (kind) => {
      if (tile) putBack(tile);
      list.splice(place, 1, ...(kind ? [take(kind)] : []));
      changed();
    };
    return html`<div class="slot">${tile ? icon(tile) : tileIcon(nothing)}
      ${select(`${label} ${place + 1}`, choices, splitTile(tile).tile, swap)}</div>`;
  });
  return html`<p class="note">${label}</p>${rows}`;
}

/** @param {string[]} list @param {Kinds} kinds @param {() => void} changed */
function heap(list, { all, name, icon }, changed) {
  const counters = all.map((kind) => {
    const count = list.filter((other) => other === kind).length;
    return counter(name(kind), icon(kind), count, (value) => {
      const others = list.filter((other) => other !== kind);
      list.splice(0, list.length, ...others, ...upTo(Math.min(value, MAX_COUNT)).map(() => kind));
      changed();
    });
  });
  return html`<div class="counters">${counters}</div>`;
}
