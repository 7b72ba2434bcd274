// A bot for either game, in JavaScript:
// jungletable arena cacao "cmd:node first_bot.mjs" random

import { createInterface } from "node:readline";

const WORTH = { plantation2: 3, market4: 3, water: 3, mine2: 2, market3: 2, temple: 2 };
const NORTH_EAST_SOUTH_WEST = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Turns as many workers as it can towards good tiles. */
function rateCacao(move, position) {
  const [verb, edges, square] = move.split(" ");
  if (verb !== "place" && verb !== "overbuild") return 0;
  const [x, y] = square.split(",").map(Number);
  let total = 0;
  NORTH_EAST_SOUTH_WEST.forEach(([dx, dy], side) => {
    const tile = position.jungle[`${x + dx},${y + dy}`];
    if (tile) total += Number(edges[side]) * (WORTH[tile] ?? 1);
  });
  return total;
}

/** Moves the islander that is furthest ahead. */
function ratePapua(move) {
  return Number(move.match(/\d+$/)?.[0] ?? 0);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { position, legal_moves: moves } = JSON.parse(line);
  const rate = position.game === "cacao" ? rateCacao : ratePapua;
  const ratings = moves.map((move) => rate(move, position));
  // Standard output is for moves alone. Use console.error for anything else.
  console.log(moves[ratings.indexOf(Math.max(...ratings))]);
}
