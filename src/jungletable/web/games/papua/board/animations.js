// The die tumbles, islanders walk, and those sent back fly to the pot.

/** @import { Step } from "../../../client/types.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { PapuaEvent } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { animate, isStill, paced } from "../../../ui/effects/animation.js";
import { sound } from "../../../ui/effects/sound.js";
import { upTo } from "../../../ui/geometry.js";
import { render } from "../../../vendor/lit.js";
import { POT, pawn } from "./board.js";

const STRIDE = 105;
const FLIGHT = 620;
const THROW = 420;
const BRISK = 0.4; // of the usual time

/** @param {Point} point @param {Point} origin */
const shift = (point, origin = { x: 0, y: 0 }) =>
  `translate(${point.x - origin.x}px, ${point.y - origin.y}px)`;

/** A hop for each space. @param {Layout} layout @param {number} from @param {number} to */
const hops = (layout, from, to) =>
  upTo((to - from) * 2 + 1).map((half) => {
    const { x, y } = layout.along(from + half / 2);
    return { x, y: y - (half % 2) * 20 };
  });

/** An islander that is already back in the pot, seen on its way there.
 * @param {Layout} layout @param {number} seat @param {Point[]} walk @param {number} time */
function sendBack(layout, seat, walk, time) {
  if (isStill()) return;
  const figure = document.createElementNS("http://www.w3.org/2000/svg", "g");
  render(pawn(seat), figure);
  document.querySelector(".surface .flyers")?.append(figure);
  const [from, pot] = [walk[walk.length - 1], layout.spaces[POT]];
  const top = { x: (from.x + pot.x) / 2, y: Math.min((from.y + pot.y) / 2 - 130, from.y - 60) };
  const share = time / (time + FLIGHT);
  const walking = walk.map((point, index) => ({
    transform: `${shift(point)} rotate(0deg) scale(1)`,
    offset: (share * index) / (walk.length - 1),
  }));
  const flying = [
    { transform: `${shift(top)} rotate(-200deg) scale(1.4)` },
    { transform: `${shift({ x: pot.x, y: pot.y - 30 })} rotate(-360deg) scale(.6)` },
  ];
  const done = () => figure.remove();
  animate(figure, [...walking, ...flying], time + FLIGHT, { easing: "linear", done });
}

/** @param {number} time */
function throwDie(time) {
  const tumble = [{ transform: "translateY(-14px) rotate(-400deg) scale(.7)" }, {}];
  animate(document.querySelector(".tray .die"), tumble, time);
  animate(document.querySelector(".tray .pips"), [{ opacity: 0 }, { opacity: 0 }, {}], time);
  sound("die");
}

/** @param {Step<PapuaEvent>} step @param {Layout} layout @param {boolean} isBrisk
 * @returns {number} its length in ms */
export function animateStep({ events: [first, ...rest] }, layout, isBrisk) {
  const pace = isBrisk ? BRISK : 1;
  if (first.type === "roll" || first.type === "opening_roll") {
    throwDie(pace * THROW);
    return pace * (THROW + (rest.length ? 900 : 160));
  }
  const movers = first.movers ?? [];
  const time = movers.length ? pace * first.die * STRIDE : 0;
  const losses = rest.filter((event) => event.space);
  /** @param {{seat: number, to: number}} mover @param {PapuaEvent} loss */
  const befalls = (mover, loss) => loss.type !== "hit" && loss.space === mover.to;
  for (const mover of movers) {
    const walk = hops(layout, mover.from, mover.to);
    if (losses.some((loss) => befalls(mover, loss))) {
      sendBack(layout, mover.seat, walk, time);
      continue;
    }
    const keyframes = walk.map((point) => ({ transform: shift(point, layout.spaces[mover.to]) }));
    const figure = document.querySelector(`[data-islander="${mover.to}"] > g`);
    animate(figure, keyframes, time, { easing: "linear" });
  }
  for (const loss of losses.filter((loss) => !movers.some((mover) => befalls(mover, loss)))) {
    sendBack(layout, loss.seat, [layout.spaces[loss.space], layout.spaces[loss.space]], time);
  }
  if (movers.length) sound(losses.length ? "loss" : "step", paced(time));
  if (losses.length) return time + pace * FLIGHT;
  return time + pace * (movers.length ? 120 : 550);
}
