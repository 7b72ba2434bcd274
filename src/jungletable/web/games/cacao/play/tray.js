// The hand, the display and the pile.

/** @import { CacaoPlay } from "./play.js" */
import { upTo } from "../../../ui/geometry.js";
import { t } from "../../../ui/text/messages.js";
import { html, svg } from "../../../vendor/lit.js";
import { edgeWords } from "../board/describe.js";
import { hiddenTile, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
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

/** @param {CacaoPlay} play */
export function tray(play) {
  const { session } = play;
  const selection = play.selection instanceof TileSelection ? play.selection : undefined;
  const { display, pile } = session.frame.position;
  const [placer, filler] = selection?.isFilling ? [undefined, selection] : [selection, undefined];
  const shown = display.map((tile, index) =>
    tileButton(play, index, jungleTile(tile), t(`cacao.tile.${tile}`), filler),
  );
  const heap = svg`<g opacity=${pile.length ? 1 : 0.55}>${jungleTile("back")}</g>
    <text y="16" font-size="46" fill="#fff6e4">${pile.length}</text>`;
  const about = `${t("page.cacao.pile", { count: pile.length })} · ${t("page.cacao.standings")}`;
  return html`
    <div class="rack hand ${filler ? "idle" : ""}" role="group" aria-labelledby="hand-title">
      <small id="hand-title">${t("page.cacao.hand")}</small>${padded(hand(play, placer), facts.hand_size)}
    </div>
    <div class="rack supply ${filler ? "asked" : ""}" role="group" aria-labelledby="supply-title">
      <small id="supply-title">${t("page.cacao.display")}</small>
      ${padded(shown, facts.display_size)}
      <button type="button" data-action="standings" aria-label=${about} title=${about}
        @click=${() => openStandings(session)}>${tileIcon(heap)}</button>
    </div>`;
}
