// The kinds of tiles that a position's game has.

/** @import { Edited } from "./draft.js" */
import { facts } from "../facts.js";
import { isBig, modulesOf } from "../setup/mix.js";

/** @param {Edited} position @param {string[]} all */
function inGame({ options, players }, all) {
  const on = modulesOf(options);
  const changes = facts.box_changes.filter(
    (change) =>
      change.players.includes(players) && change.modules.every((name) => on.includes(name)),
  );
  const kinds = [...facts.base_kinds, ...changes.flatMap((change) => change.added)];
  const removed = isBig(options) ? [] : changes.flatMap((change) => change.removed);
  return all.filter((name) => kinds.includes(name) && !removed.includes(name));
}

/** @param {Edited} position */
export const jungleKinds = (position) => inGame(position, Object.keys(facts.jungle));

/** @param {Edited} position */
export const shapeKinds = (position) => inGame(position, facts.shapes);
