// Opens a new table or a rematch, takes the seats and goes there.

/** @import { PlannedSeat, TableUpdate } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { joinRematch, openTable, takeSeat } from "../../client/tables.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { keepSeat, savedTable, saveTable } from "../../storage/saved_tables.js";
import { whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";

let isStarting = false;

/** Goes to the new table, unless the player has left this screen in the meantime. */
const whenReady = () =>
  whileHere((/** @type {string} */ id) => {
    location.hash = `#/table/${id}`;
  });

/** What a person who gives no name is called. @param {PlannedSeat[]} seats @param {number} seat */
export function defaultName(seats, seat) {
  const people = seats.flatMap(({ kind, isRemote }, index) =>
    kind === "human" && !isRemote ? [index] : [],
  );
  const number = people.indexOf(seat) + 1;
  return people.length > 1 ? t("page.seat.numbered", { number }) : t("page.seat.person");
}

/** Creates a table, takes every person's seat and goes there. @param {Plan} plan */
export async function startTable(plan) {
  if (isStarting) return;
  isStarting = true;
  const go = whenReady();
  try {
    const asked = plan.seats.map(({ kind, level }) =>
      kind === "bot" ? { kind, level } : { kind },
    );
    const isOnline = plan.seats.some((seat) => seat.kind === "human" && seat.isRemote);
    const alone = isOnline ? {} : { public: false, seconds: undefined };
    const made = await openTable({ ...plan, ...alone, seats: asked }, isOnline);
    const { id, history, creator_token: creator } = made;
    /** @type {Record<number, string>} */
    const tokens = {};
    /** @type {PlannedSeat[]} */
    const seats = [...asked];
    for (const [seat, { kind, name: given, isRemote }] of plan.seats.entries()) {
      if (kind === "bot" || isRemote) continue;
      const name = given?.trim() || defaultName(plan.seats, seat);
      tokens[seat] = randomToken();
      await takeSeat(id, tokens[seat], seat, name);
      seats[seat] = { kind, name };
    }
    const seen = plan.record ? history.length : 0;
    saveTable({
      id,
      game: plan.game,
      options: made.options,
      seats,
      tokens,
      seen,
      touched: Date.now(),
      winners: null,
      creator,
      isOnline,
    });
    go(id);
  } finally {
    isStarting = false;
  }
}

/** The same game and people, with the second seat now first. @param {TableUpdate} table */
export async function rematch({ id, game, options, seats, hints }) {
  const saved = savedTable(id);
  if (!saved?.isOnline)
    return startTable({ game, options, hints, seats: [...seats.slice(1), seats[0]] });
  const go = whenReady();
  let next = id;
  for (const token of Object.values(saved.tokens)) {
    const table = await joinRematch(id, token);
    keepSeat(table, token);
    next = table.id;
  }
  go(next);
}
