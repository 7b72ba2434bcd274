// Opens a new table or a rematch, takes the seats and goes there.

/** @import { PlannedSeat, TableUpdate } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { can } from "../../client/abilities.js";
import { joinRematch, openTable, takeSeat } from "../../client/tables.js";
import { randomToken } from "../../storage/pending_tokens.js";
import {
  needsNewName,
  playerKey,
  playersName,
  playersSeat,
  REMOVED,
} from "../../storage/player.js";
import { keepSeat, savedTable, saveTable } from "../../storage/saved_tables.js";
import { go, goInstead } from "../../ui/navigation.js";
import { whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { becomePlayer } from "../player/account.js";
import { askForNewName } from "./new_name.js";
import { coloursOf, rememberPlan } from "./real_plan.js";

/** The set-up shows these only for a table with friends. */
const AT_ONE_DEVICE = {
  public: false,
  rated: false,
  take_backs: true,
  name: undefined,
  seconds: undefined,
};

let isStarting = false;

/** Goes to the new table, unless the player has left this screen in the meantime. */
const whenReady = () =>
  whileHere((/** @type {string} */ id) => {
    // Back does not lead through the games before this one, or the editor of its set-up.
    const isDone = /^#\/table\/[^/]+$/.test(location.hash) || history.state?.setup;
    (isDone ? goInstead : go)(`#/table/${id}`);
  });

/** Goes to the table that the work opens. A second tap does nothing meanwhile.
 * @param {() => Promise<string | undefined>} work gives its id */
export async function enter(work) {
  if (isStarting) return;
  isStarting = true;
  const open = whenReady();
  try {
    const id = await work();
    if (id) open(id);
    return id;
  } finally {
    isStarting = false;
  }
}

/** What a person who gives no name is called. @param {PlannedSeat[]} seats @param {number} seat */
export function defaultName(seats, seat) {
  const people = seats.flatMap(({ kind, isRemote }, index) =>
    kind === "human" && !isRemote ? [index] : [],
  );
  const number = people.indexOf(seat) + 1;
  if (people.length > 1) return t("page.seat.numbered", { number });
  return playersName() ?? t("page.seat.person");
}

/** Whether it is one person against bots. @param {Plan} plan */
export const isSolo = ({ seats, real }) =>
  !real &&
  !seats.some(({ isRemote }) => isRemote) &&
  seats.filter(({ kind }) => kind === "human").length === 1;

/** Creates a table, takes every person's seat and goes there. Gives its id, except to a second tap.
 * @param {Plan} plan @returns {Promise<string | undefined>} */
export const startTable = (plan) => enter(() => (plan.real ? openRealTable : openOwnTable)(plan));

/** @param {Plan} plan */
async function openOwnTable(plan) {
  const asked = plan.seats.map(({ kind, level }) => (kind === "bot" ? { kind, level } : { kind }));
  const isOnline = plan.seats.some((seat) => seat.kind === "human" && seat.isRemote);
  const settings = isOnline
    ? { name: plan.name?.trim() || undefined }
    : { ...AT_ONE_DEVICE, clock: isSolo(plan) ? plan.clock : undefined };
  const key = isOnline || !can.playOffline ? playerKey() : undefined;
  const people = plan.seats.filter(({ kind, isRemote }) => kind === "human" && !isRemote);
  if (key && people.length === 1 && needsNewName()) {
    if (!people[0].name?.trim()) return void (await askForNewName(() => startTable(plan)));
    await becomePlayer(people[0].name);
  }
  const hints = plan.hints && !(isOnline && plan.rated);
  // So that the game can be sent as a challenge.
  const new_deal = isSolo(plan) && !plan.record && !plan.deal;
  const made = await openTable(
    { ...plan, ...settings, hints, new_deal, seats: asked },
    isOnline,
    key,
  );
  const { id, history } = made;
  /** @type {Record<number, string>} */
  const tokens = {};
  /** @type {PlannedSeat[]} */
  const seats = [...asked];
  const here = plan.seats.flatMap(({ kind, name, isRemote }, seat) =>
    kind === "bot" || isRemote
      ? []
      : [{ seat, name: name?.trim() || defaultName(plan.seats, seat) }],
  );
  for (const { seat, name } of here) {
    // A device that is signed out loses its player's seat, unless other people play there too.
    tokens[seat] = (here.length === 1 && key) || randomToken();
    const own = tokens[seat] === key ? undefined : tokens[seat];
    await takeSeat(id, own, seat, name, seat === playersSeat(here) ? key : undefined);
    seats[seat] = { kind: "human", name };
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
    deal: plan.deal,
    creator: key ?? made.creator_token,
    isOnline,
  });
  return id;
}

/** It belongs to this device, whose one token enters every move.
 * @param {Plan} plan */
async function openRealTable(plan) {
  const seats = plan.seats.map(({ kind, level, name }, seat) =>
    kind === "bot"
      ? { kind, level }
      : { kind, name: name?.trim() || t("page.seat.numbered", { number: seat + 1 }) },
  );
  const { game, real, explains, handIn } = plan;
  const colours = coloursOf(plan).slice(0, seats.length);
  const made = await openTable({ game, options: plan.options, seats, real, colours }, false);
  const { id, options, creator_token: creator } = made;
  const tokens = Object.fromEntries(
    seats.flatMap(({ kind }, seat) => (kind === "human" || !seat ? [[seat, creator]] : [])),
  );
  const unplayed = { seen: 0, touched: Date.now(), winners: null, isOnline: false };
  saveTable({
    id,
    game,
    options,
    seats,
    tokens,
    creator,
    real,
    colours,
    explains,
    handIn,
    ...unplayed,
  });
  if (!handIn) rememberPlan(plan);
  return id;
}

/** The same game and people, with the second seat now first. @param {TableUpdate} table */
export async function rematch({ id, game, options, seats, hints, clock }) {
  const saved = savedTable(id);
  if (!saved?.isOnline) {
    const named = seats.map((seat) => (seat.name === REMOVED ? { ...seat, name: null } : seat));
    return startTable({
      game,
      options,
      hints,
      clock: clock ?? undefined,
      seats: [...named.slice(1), named[0]],
    });
  }
  const open = whenReady();
  let next = id;
  for (const token of Object.values(saved.tokens)) {
    const table = await joinRematch(id, token);
    keepSeat(table, token);
    next = table.id;
  }
  open(next);
}
