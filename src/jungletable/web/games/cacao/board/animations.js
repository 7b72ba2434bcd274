// A tile drops into place, and goods travel to their owner's village.

/** @import { Step } from "../../../client/types.js" */
/** @import { Viewport } from "../../../table/board/viewport.js" */
/** @import { CacaoEvent } from "../types.js" */
import { animate, centreOf, fly, isStill, paced } from "../../../ui/effects/animation.js";
import { sound } from "../../../ui/effects/sound.js";
import { upTo } from "../../../ui/geometry.js";
import { centre, towards } from "./squares.js";
import { GOODS, good } from "./tiles.js";

const LAYING = 380;
const MAX_FLYERS = 4;
const FLIGHT = 750;

/** @param {number} seat @param {string} name */
const placeOf = (seat, name) => document.querySelector(`[data-seat="${seat}"] [data-good=${name}]`);

/** @param {Step<CacaoEvent>} step @param {Viewport} viewport @returns {number} its length in ms */
export function animateStep({ events }, viewport) {
  const [first] = events;
  if (first.type === "draw" || first.type === "reveal") return 0;
  let time = 0;
  if (["place", "overbuild", "fill"].includes(first.type)) {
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

/** @param {CacaoEvent} event @param {Viewport} viewport */
function carry({ type, seat, square, side, amount, workers }, viewport) {
  const name = GOODS[type] ?? "";
  const source = viewport.toScreen(towards(square, side, 0.85));
  const home = placeOf(seat, name);
  const [goal, store] = [centreOf(home), centreOf(placeOf(seat, "cacao"))];
  for (const index of upTo(type === "sell" ? workers : 0)) {
    fly(good("cacao"), store, source, index * 80);
  }
  const delay = type === "sell" ? 250 : 0;
  for (const index of upTo(Math.min(amount, MAX_FLYERS))) {
    fly(good(name), source, goal, delay + index * 80);
  }
  animate(home, [{}, { transform: "scale(1.2)" }, {}], 300, { delay: delay + FLIGHT - 80 });
}
