// A tile drops into place, and goods travel to their owner's village.

/** @import { Step } from "../../../client/types.js" */
/** @import { Viewport } from "../../../table/board/viewport.js" */
/** @import { CacaoEvent } from "../types.js" */
import { animate, centreOf, fly, isStill, paced } from "../../../ui/effects/animation.js";
import { sound } from "../../../ui/effects/sound.js";
import { upTo } from "../../../ui/geometry.js";
import { svg } from "../../../vendor/lit.js";
import { gem, hut } from "./module_art.js";
import { centre, towards } from "./squares.js";
import { GOODS, good } from "./tiles.js";

const LAYING = 380;
const MAX_FLYERS = 4;
const FLIGHT = 750;

/** What leaves the store for each kind of work. @type {Record<string, string>} */
const PAID = { sell: "cacao", cook: "cacao", sell_bars: "bars" };
/** Where the gains come from that name no square. @type {Record<string, string>} */
const SOURCES = { mask: ".cart", favour: "[data-emperor]", farmer: ".hut-supply" };

/** @param {number} seat @param {string} name */
const placeOf = (seat, name) => document.querySelector(`[data-seat="${seat}"] [data-good=${name}]`);

/** @param {Step<CacaoEvent>} step @param {Viewport} viewport @returns {number} its length in ms */
export function animateStep({ events }, viewport) {
  const [first] = events;
  if (["draw", "reveal", "hut", "gem"].includes(first.type)) return 0;
  if (first.type === "build") return build(first);
  let time = 0;
  if (["place", "overbuild", "fill", "map"].includes(first.type)) {
    viewport.reveal(centre(first.square));
    const drop = [
      { transform: "translateY(-26px) scale(1.3)", opacity: 0 },
      { opacity: 1, offset: 0.5 },
      {},
    ];
    animate(document.querySelector(`[data-square="${first.square}"] > g`), drop, LAYING);
    sound("lay", paced(LAYING / 2));
    time = LAYING;
  }
  const arrival = events.find((event) => event.type === "emperor");
  if (arrival) {
    const hop = [{ transform: "translateY(-60px) scale(1.6)", opacity: 0 }, {}];
    animate(document.querySelector("[data-emperor] > g"), hop, LAYING, { delay: LAYING / 2 });
  }
  const gains = events.filter((event) => GOODS[event.type] && event.amount);
  for (const [index, event] of gains.entries()) {
    // The board may still be fitting itself, so the start is measured when the flight begins.
    const launch = () => carry(event, viewport);
    if (!isStill()) setTimeout(launch, paced(time + index * 200));
  }
  if (!gains.length) return time + 450;
  sound("gain", paced(time + FLIGHT));
  return time + gains.length * 200 + FLIGHT;
}

/** A hut travels from the shelf to its village. @param {CacaoEvent} event */
function build({ seat, hut: name }) {
  if (!name) return 0;
  const shelf = centreOf(document.querySelector(".hut-supply"));
  fly(svg`<g transform="scale(.3)">${hut(name)}</g>`, shelf, centreOf(placeOf(seat, "huts")), 0);
  sound("gain", paced(FLIGHT));
  return FLIGHT + 450;
}

/** Where a gain comes from. @param {CacaoEvent} event @param {Viewport} viewport */
function sourceOf({ type, square, side }, viewport) {
  if (square) return viewport.toScreen(side ? towards(square, side, 0.85) : centre(square));
  return centreOf(document.querySelector(SOURCES[type]));
}

/** @param {CacaoEvent} event @param {Viewport} viewport */
function carry(event, viewport) {
  const { type, seat, amount, workers, gems } = event;
  const name = GOODS[type] ?? "";
  const source = sourceOf(event, viewport);
  const home = placeOf(seat, name === "bars" ? "cacao" : name);
  const [goal, store] = [centreOf(home), centreOf(placeOf(seat, "cacao"))];
  const paid = PAID[type];
  for (const index of upTo(paid ? workers : 0)) {
    fly(good(paid), store, source, index * 80);
  }
  const delay = paid ? 250 : 0;
  for (const index of upTo(type === "mask" ? 1 : Math.min(amount, MAX_FLYERS))) {
    fly(gems ? gem(gems[index]) : good(name), source, goal, delay + index * 80);
  }
  animate(home, [{}, { transform: "scale(1.2)" }, {}], 300, { delay: delay + FLIGHT - 80 });
}
