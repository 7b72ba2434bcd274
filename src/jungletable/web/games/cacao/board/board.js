// The board as a picture of a position, and the marks that can be laid over it.

/** @import { CacaoEvent, Details, Position, Temple } from "../types.js" */
import { at } from "../../../ui/geometry.js";
import { patch, SEATS } from "../../../ui/seats.js";
import { guard, nothing, svg } from "../../../vendor/lit.js";
import { facts } from "../facts.js";
import { centre, towards } from "./squares.js";
import { GOODS, good, jungleTile, workerTile } from "./tiles.js";

/** @param {Pick<Position, "jungle" | "workers" | "emperor">} position @param {Pick<Details, "temples">} details */
export function drawBoard({ jungle, workers, emperor }, { temples }) {
  /** @param {string} square @param {string} key @param {() => unknown} draw */
  const laid = (square, key, draw) =>
    svg`<g data-square=${square} transform=${at(centre(square))}><g>${guard([key], draw)}</g></g>`;
  return svg`
    ${Object.entries(jungle).map(([square, name]) => laid(square, name, () => jungleTile(name)))}
    ${Object.entries(workers).map(([square, tile]) =>
      laid(square, Object.values(tile).join(), () => workerTile(tile)),
    )}
    ${Object.entries(temples).map(([square, temple]) => majority(square, temple))}
    ${emperor ? drawEmperor(emperor, emperor in jungle) : nothing}`;
}

/** He stands between a tile's workers, or in a jungle tile's corner.
 * @param {string} square @param {boolean} isOnJungle */
const drawEmperor = (square, isOnJungle) => svg`
  <g data-emperor=${square} transform=${at(centre(square))}><g>
    <g transform=${isOnJungle ? "translate(-24 -24)" : nothing}>
      <circle r="21" fill="#fff6e4" stroke="#87590b" stroke-width="2" />
      <g transform="scale(1.35)">${good("emperor")}</g>
    </g>
  </g></g>`;

/** Who would get what from a temple if the game ended now.
 * @param {string} square @param {Temple} temple */
function majority(square, { gold }) {
  const paid = [...gold.entries()].filter(([, prize]) => prize).sort((a, b) => b[1] - a[1]);
  const chips = paid.map(
    ([seat, prize], rank) => svg`
      <g transform="translate(${rank % 2 ? 25 : -25} ${rank < 2 ? -35 : -10})">
        <rect x="-22" y="-12" width="44" height="24" rx="8" fill="#fff6e4" stroke=${SEATS[seat].shade}
          stroke-width="1.5" />
        <g transform="translate(-10 0) scale(.8)">${patch(seat)}</g>
        <text x="11" y="7" font-size="20" fill="#3d2008">${prize}</text>
      </g>`,
  );
  return svg`<g class="majority" transform=${at(centre(square))}>${chips}</g>`;
}

/** A frame round a square. @param {string} square @param {string} kind a class */
export const outline = (square, kind) => svg`
  <rect class=${kind} data-mark=${square} x="-47" y="-47" width="94" height="94" rx="9"
    transform=${at(centre(square))} />`;

/** A square that can be chosen. @param {string} square @param {unknown} sign */
export const target = (square, sign) => svg`
  <g class="target" data-target=${square} transform=${at(centre(square))}>
    <rect x="-44" y="-44" width="88" height="88" rx="10" />${sign}
  </g>`;

/** An empty square that a move would have filled. @param {string} square */
export const opening = (square) => svg`
  <g class="opening" transform=${at(centre(square))}>
    <g opacity=".6">${jungleTile("back")}</g><text y="16" font-size="46" fill="#fff6e4">?</text>
  </g>`;

/** What an unused tile would have brought. @type {Record<string, string | undefined>} */
const IDLE_GOODS = { market: "gold", chocmarket: "gold", kitchen: "bars", watering: "cacao" };

/** A bubble for each edge that works, and for each mine that gives gems.
 * @param {CacaoEvent[]} events @param {(event: CacaoEvent) => number} share as for `gainBubble` */
export function gainBubbles(events, share) {
  /** @type {Map<string, CacaoEvent>} */
  const bubbles = new Map();
  for (const event of events.filter(({ type, side }) => side || type === "take")) {
    // Cacao and bars are sold by one edge.
    const key = `${event.seat} ${event.square} ${event.side}`;
    bubbles.set(key, { ...event, amount: event.amount + (bubbles.get(key)?.amount ?? 0) });
  }
  const all = [...bubbles.values()];
  // Where several players take from one mine, the first one's bubble stands for it.
  return all
    .filter((event) => event.side || event === all.find(({ square }) => square === event.square))
    .map((event) => gainBubble(event, share(event)));
}

/** What one edge brings, in a bubble with its owner's colour.
 * @param {CacaoEvent} event @param {number} share how far out from the tile's centre */
export function gainBubble(event, share) {
  const { type, seat, square, side, amount, workers } = event;
  const isIdle = type === "rest" || (type !== "temple" && !amount);
  const name = GOODS[type] ?? IDLE_GOODS[facts.jungle[event.tile].kind];
  if (!name) return nothing;
  const label = type === "temple" ? `×${workers}` : `+${amount}`;
  const half = label.length > 2 ? 42 : 34;
  return svg`
    <g class="gain" transform="${at(side ? towards(square, side, share) : centre(square))} scale(.88)">
      <rect x=${-half} y="-19" width=${half * 2} height="38" rx="19" fill="#fffaf0"
        stroke=${SEATS[seat].shade} stroke-width="4" />
      <g transform="translate(${half - 18} 0) scale(.95)">${good(name)}</g>
      <text x="-13" y="9" font-size="25" fill=${isIdle ? "#8a7660" : "#3d2008"}>${label}</text>
    </g>`;
}
