/** @import { Plan, Seat, Table } from "./types.js" */
import { call } from "./api.js";
import { saveTable } from "./saved.js";
import { t } from "./text.js";

let isStarting = false;

/** What a person who gives no name is called. @param {Seat[]} seats @param {number} seat */
export function defaultName(seats, seat) {
  const people = seats.flatMap(({ kind }, index) => (kind === "human" ? [index] : []));
  const number = people.indexOf(seat) + 1;
  return people.length > 1 ? t("page.seat.numbered", { number }) : t("page.seat.person");
}

/** Creates a table, takes every person's seat and goes there. @param {Plan} plan */
export async function startTable(plan) {
  if (isStarting) return;
  isStarting = true;
  try {
    const asked = plan.seats.map(({ kind, level }) =>
      kind === "bot" ? { kind, level } : { kind },
    );
    /** @type {{id: string, history: string[]}} */
    const { id, history } = await call("tables", { body: { ...plan, seats: asked } });
    /** @type {Record<number, string>} */
    const tokens = {};
    /** @type {Seat[]} */
    const seats = [...asked];
    for (const [seat, { kind, name: given }] of plan.seats.entries()) {
      if (kind === "bot") continue;
      const name = given?.trim() || defaultName(plan.seats, seat);
      tokens[seat] = (await call(`tables/${id}/seats/${seat}`, { body: { name } })).token;
      seats[seat] = { kind, name };
    }
    const seen = plan.record ? history.length : 0;
    saveTable({ id, game: plan.game, seats, tokens, seen, touched: Date.now(), winners: null });
    location.hash = `#/table/${id}`;
  } finally {
    isStarting = false;
  }
}

/** The same game and people, with the second seat now first. @param {Table} table */
export const rematch = ({ game, options, seats }) =>
  startTable({ game, options, seats: [...seats.slice(1), seats[0]] });
