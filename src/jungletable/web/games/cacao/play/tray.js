// The hand, the display, the map and the pile.

/** @import { CacaoSession } from "../types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { upTo } from "../../../ui/geometry.js";
import { sentences, t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { edgeWords, tileEffect, tileWords } from "../board/describe.js";
import { goodIcon, hiddenTile, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { effectOf } from "../modules/pieces.js";
import { hutOffers } from "../modules/prompts.js";
import { supplyButtons } from "../modules/supply.js";
import { TileSelection } from "./selection.js";
import { openStandings } from "./standings.js";

/** @param {CacaoPlay} play @param {number} index @param {unknown} tile @param {string} label
 * @param {TileSelection | undefined} selection is given when this tile can be picked */
function tileButton(play, index, tile, label, selection) {
  if (!selection)
    return html`<span role="img" aria-label=${label} title=${label}>${tileIcon(tile)}</span>`;
  return html`
    <button type="button" data-tile=${index} aria-label=${label} aria-pressed=${selection.picked === index}
      @click=${() => play.pick(index)}
      @wheel=${(/** @type {WheelEvent} */ event) => play.wheelOverHand(event, index)}>${tileIcon(tile)}</button>`;
}

/** @param {CacaoPlay} play @param {TileSelection | undefined} selection */
function hand(play, selection) {
  const { session } = play;
  const { seats, turn } = session.frame.position;
  const seat = session.viewer ?? turn;
  const own = seats[seat];
  if (session.viewer === null || !own.hand) {
    const size = own.hand_size ?? own.hand?.length ?? 0;
    return upTo(size).map(() => html`<span>${tileIcon(hiddenTile(seat))}</span>`);
  }
  const tiles = selection?.tiles.with(selection.picked, selection.tile) ?? own.hand;
  return tiles.map((edges, index) =>
    tileButton(play, index, workerTile({ seat, edges }), edgeWords(edges), selection),
  );
}

/** @param {unknown[]} tiles @param {number} places */
const padded = (tiles, places) =>
  upTo(places).map((place) => tiles[place] ?? html`<span class="gap"></span>`);

/** A face-up jungle tile. With modules, one that cannot be picked says what it does.
 * @param {CacaoPlay} play @param {number} index counts on from the display into the map
 * @param {string} tile @param {TileSelection | undefined} selection */
function openTile(play, index, tile, selection) {
  const { session } = play;
  const isOnMap = index >= session.frame.position.display.length;
  const label = isOnMap ? t("page.cacao.on_map", { tile: tileWords(tile) }) : tileWords(tile);
  const canPick = selection && index < selection.tiles.length;
  if (canPick || !session.frame.position.options.modules)
    return tileButton(play, index, jungleTile(tile), label, selection);
  const text = sentences([tileEffect(tile), isOnMap ? effectOf("map") : ""]);
  return html`<button type="button" data-about=${tile} aria-label=${label} title=${label}
    @click=${() => session.say(text, label)}>${tileIcon(jungleTile(tile))}</button>`;
}

/** @param {CacaoSession} session */
function pileButton(session) {
  const { pile } = session.frame.position;
  const heap = svg`<g opacity=${pile.length ? 1 : 0.55}>${jungleTile("back")}</g>
    <text y="16" font-size="46" fill="#fff6e4">${pile.length}</text>`;
  const about = `${t("page.cacao.pile", { count: pile.length })} · ${t("page.cacao.standings")}`;
  return html`<button type="button" data-action="standings" aria-label=${about} title=${about}
    @click=${() => openStandings(session)}>${tileIcon(heap)}</button>`;
}

/** The huts, the cart and the masks, and the pile when the map has taken its place.
 * @param {CacaoSession} session */
export function shelf(session) {
  const pile = session.frame.position.map ? [pileButton(session)] : [];
  const buttons = [...pile, ...supplyButtons(session)];
  return buttons.length ? html`<div class="shelf">${buttons}</div>` : nothing;
}

/** @param {CacaoPlay} play */
export function tray(play) {
  if (play.hutSelection) return hutOffers(play, play.hutSelection);
  const { session } = play;
  const selection = play.selection instanceof TileSelection ? play.selection : undefined;
  const { display, map } = session.frame.position;
  const [placer, filler] = selection?.isFilling ? [undefined, selection] : [selection, undefined];
  const open = [...display, ...(map ?? [])].map((tile, index) =>
    openTile(play, index, tile, filler),
  );
  const mapRack = html`
    <div class="rack supply map ${filler ? "asked" : ""}" role="group" aria-labelledby="map-title">
      <small id="map-title">${t("page.cacao.piece.map")}</small>
      ${padded(open.slice(display.length), facts.map_size)}${goodIcon("maps")}
    </div>`;
  return html`
    <div class="rack hand ${filler ? "idle" : ""}" role="group" aria-labelledby="hand-title">
      <small id="hand-title">${t("page.cacao.hand")}</small>${padded(hand(play, placer), facts.hand_size)}
    </div>
    <div class="rack supply ${filler ? "asked" : ""}" role="group" aria-labelledby="supply-title">
      <small id="supply-title">${map ? t("page.cacao.face_up") : t("page.cacao.display")}</small>
      ${padded(open.slice(0, display.length), facts.display_size)}
      ${map ? nothing : pileButton(session)}
    </div>
    ${map ? mapRack : nothing}`;
}
