// What each tile, piece and hut does, for the rules and the teaching sheet.

/** @import { Markup } from "../../../ui/types.js" */
import { t } from "../../../ui/text/messages.js";
import { html, svg } from "../../../vendor/lit.js";
import { facts } from "../facts.js";
import { shapeName, tileEffect } from "./describe.js";
import { hut, splitTile } from "./module_art.js";
import { describeHut, describePiece } from "./module_words.js";
import { good, jungleTile, tileIcon, workerTile } from "./tiles.js";

/** @param {Markup} picture as large as a tile @param {{title: string, text: string}} words */
const entry = (picture, { title, text }) =>
  html`<li>${tileIcon(picture)}<span><b>${title}</b> ${text}</span></li>`;

/** @param {string} name */
function tileEntry(name) {
  const { tile } = splitTile(name);
  return entry(jungleTile(name), { title: t(`cacao.tile.${tile}`), text: tileEffect(tile) });
}

/** @param {string} name */
function pieceEntry(name) {
  const gems = { title: t("cacao.module.gems"), text: t("page.cacao.gem_effect") };
  const picture = svg`<g transform="scale(3.1)">${good(name)}</g>`;
  return entry(picture, name === "gems" ? gems : describePiece(name));
}

/** @param {string} edges */
const shapeEntry = (edges) =>
  html`<li>${tileIcon(workerTile({ seat: 0, edges }))}<b>${shapeName(edges)}</b></li>`;

/** @param {string} name */
const cribEntry = (name) =>
  html`<li>${tileIcon(jungleTile(name))}<span>${t(`page.cacao.crib.${facts.jungle[name].kind}`)}</span></li>`;

const BASE_TILES = ["plantation1", "market3", "mine1", "water", "sun", "temple"];

/** @type {Record<string, () => Markup[]>} */
const ENTRIES = {
  base: () => BASE_TILES.map(tileEntry),
  crib: () => BASE_TILES.map(cribEntry),
  map: () => ["map", "maps"].map(pieceEntry),
  watering: () => [tileEntry("watering")],
  chocolate: () => [tileEntry("kitchen"), tileEntry("chocmarket"), pieceEntry("bars")],
  gems: () => [
    pieceEntry("cart"),
    tileEntry("gemmine-rrgbbw"),
    pieceEntry("gems"),
    pieceEntry("masks"),
  ],
  tree: () => [tileEntry("tree")],
  emperor: () => [pieceEntry("emperor")],
  workers: () => ["2200", "2020", "3010", "4000"].map(shapeEntry),
};

function hutTable() {
  const rows = Object.entries(facts.huts).map(([name, cost]) => {
    const { title, text } = describeHut(name);
    return html`<tr>
      <th scope="row"><div>${tileIcon(hut(name))}<span><b>${title}</b> ${text}</span></div></th>
      <td>${cost}</td>
    </tr>`;
  });
  return html`<table class="hut-table">
    <thead><tr>
      <th scope="col">${t("page.cacao.piece.huts")}</th><th scope="col">${t("page.cacao.hut_cost")}</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

export const legend = (module = "base") =>
  module === "huts"
    ? hutTable()
    : html`<ul class="legend ${module}-legend">${ENTRIES[module]()}</ul>`;
