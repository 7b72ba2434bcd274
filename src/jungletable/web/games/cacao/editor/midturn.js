// A turn under way, in a position that is being edited.

/** @import { Position } from "../types.js" */

export const MID_TURN = /** @type {const} */ (["phase", "placed", "filled", "owner", "pending"]);

/** @param {Position} position */
export function forgetTurn(position) {
  for (const key of MID_TURN) delete position[key];
}

/** Skips what is left to fill and to work, tops up hand and display, and passes the turn on.
 * @param {Position} position */
export function endTurn(position) {
  const { seats, turn, display, pile } = position;
  const { hand = [], deck = [] } = seats[turn];
  if (hand.length < 3) hand.push(...deck.splice(0, 1));
  display.push(...pile.splice(0, 2 - display.length));
  position.turn = (turn + 1) % seats.length;
  forgetTurn(position);
}
