// A player's village board: gold, store, sun places and the water track.

/** @import { Frame } from "../../../client/types.js" */
/** @import { Details, Position, Village } from "../types.js" */
import { upTo } from "../../../ui/geometry.js";
import { number, sentences, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { goodIcon } from "../board/tiles.js";
import { facts } from "../facts.js";
import { belongingRow, belongingWords } from "../modules/supply.js";

/** @param {Village} village */
const tilesLeft = ({ hand, deck, unseen }) =>
  unseen?.length ?? (hand?.length ?? 0) + (deck?.length ?? 0);

/** @param {string} name @param {number} places @param {number} count */
function storeRow(name, places, count, bars = 0) {
  /** @param {number} index */
  const place = (index) =>
    html`<i class=${index < bars + count ? "filled" : ""}>${goodIcon(index < bars ? "bars" : name)}</i>`;
  return html`<span class="places" data-good=${name}>${upTo(places).map(place)}</span>`;
}

/** @param {Frame<Position, Details>} frame @param {number} seat
 * @param {() => void} enlarge for a tap; the pile's button does the same for the keys */
export function village({ position, details, scores }, seat, enlarge) {
  const own = position.seats[seat];
  const { temples, water } = details.parts[seat];
  const values = { ...own, temples, water: number(water), tiles: tilesLeft(own) };
  const score = number(scores[seat]);
  const words = sentences([t("page.cacao.village", { ...values, score }), belongingWords(own)]);
  const steps = details.water_values.map(
    (value, step) =>
      html`<i class=${step === own.water ? "carrier" : step < own.water ? "passed" : ""}
        data-good=${step === own.water ? "water" : nothing}>${number(value)}</i>`,
  );
  return html`
    <div class="village" role="img" aria-label=${words} title=${words} @click=${enlarge}>
      <b class="score ${score.length > 2 ? "long" : ""}">${score}</b>
      <span class="purse" data-good="gold">${goodIcon("gold")}${own.gold}</span>
      ${storeRow("cacao", facts.store_size, own.cacao, own.bars)}
      ${storeRow("sun", facts.max_suns, own.sun)}
      <span class="river">${goodIcon("water")}${steps}</span>
      ${belongingRow(own)}
      <span class="asides">
        <span>${goodIcon("temples")}${t("page.cacao.temple_gold", { temples })}</span>
        <span>${t("page.cacao.tiles_left", values)}</span>
      </span>
    </div>`;
}
