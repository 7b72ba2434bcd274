// What the strongest rival makes of a player's seat and deal, and the turn where the two part.

/** @import { Frame, GameEvent, ListedGame, Step, TableUpdate } from "../../client/types.js" */
/** @import { Game } from "../../table/types.js" */
import { Refused } from "../../client/errors.js";
import { deleteLocalTable, fetchFrame, openTable, watchTable } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { ladders } from "../../storage/level.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";

/** @typedef {{frames: Frame[], events: GameEvent[]}} Turn */
/** @typedef {{scores: number[], places: number[], parting?: {round: number, own: Turn, best: Turn}, isSame?: boolean}} Comparison */

/** Waits for a table's end. @param {string} id @returns {Promise<{table: TableUpdate, steps: Step[]}>} */
const wholeGame = (id) =>
  new Promise((resolve, reject) => {
    /** @type {Step[]} */
    let steps = [];
    /** @param {TableUpdate} table */
    function receive(table) {
      steps = [...steps.slice(0, table.log.from), ...table.log.steps];
      if (table.status !== "over") return;
      live.close();
      resolve({ table, steps });
    }
    const live = watchTable(id, undefined, receive, () => {
      if (live.state === "refused") reject(new Error(live.refusal));
    });
  });

/** From the step at `from` to the end of its turn.
 * @param {Game} game @param {string} id @param {Step[]} steps @param {number} from @returns {Promise<Turn>} */
async function turnAt(game, id, steps, from) {
  const next = steps.findIndex((step, index) => index > from && game.startsTurn(step));
  const to = next < 0 ? steps.length : next;
  return {
    frames: await Promise.all([from, to].map((count) => fetchFrame(id, undefined, count))),
    events: steps.slice(from, to).flatMap(({ events }) => events),
  };
}

/** @param {ListedGame} own @param {string} id of the expert's table @param {Step[]} best */
async function parting(own, id, best) {
  const [game, { steps }] = [GAMES[own.game], await wholeGame(own.id)];
  const at = steps.findIndex((step, index) => game.isMove(step) && step.move !== best[index]?.move);
  if (at < 0) return { isSame: steps.length === best.length };
  if (steps[at].events[0].seat !== own.seat) return {}; // the rival is of another release
  const start = steps.findLastIndex((step, index) => index <= at && game.startsTurn(step));
  const from = game.isMove(steps[start]) ? start : at;
  const rounds = steps
    .slice(0, at + 1)
    .filter((step) => game.startsTurn(step) && step.events[0].seat === own.seat);
  const round = rounds.filter(({ events }) => events[0].type !== "opening_roll").length;
  const turns = {
    own: await turnAt(game, own.id, steps, from),
    best: await turnAt(game, id, best, from),
  };
  return { parting: { round: Math.max(1, round), ...turns } };
}

/** Its game is played at a table of bots, which the app deletes again.
 * @param {ListedGame} own @returns {Promise<Comparison>} */
export async function compareWithExpert(own) {
  const known = loadForTab("comparison");
  if (known?.id === own.id) return known;
  const { game, options, deal } = own;
  const seats = own.seats.map(({ level }) => ({
    kind: "bot",
    level: level ?? ladders[game].rivals.at(-1),
  }));
  const { id } = await openTable({ game, options, seats, deal }, false);
  try {
    const { table, steps } = await wholeGame(id);
    // Without the player's own table, the results can still be compared.
    const more = own.is_kept ? await parting(own, id, steps).catch(unlessGone) : {};
    const found = {
      id: own.id,
      scores: table.scores,
      places: (table.places ?? []).map(Number),
      ...more,
    };
    storeForTab("comparison", found);
    return found;
  } finally {
    deleteLocalTable(id);
  }
}

/** @param {unknown} error */
function unlessGone(error) {
  if (error instanceof Refused || (error instanceof Error && error.message === "server.no_table"))
    return {};
  throw error;
}
