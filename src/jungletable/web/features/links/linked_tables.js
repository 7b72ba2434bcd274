// Starts a game by link on this device, and brings its table up to a link.

/** @import { LinkedGame, Table, TableUpdate } from "../../client/types.js" */
/** @import { TurnLink } from "./envelope.js" */
import { Refused } from "../../client/errors.js";
import { openLinkedTable, receiveLink } from "../../client/links.js";
import { load, store } from "../../storage/local_storage.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { noteTable, savedTables, saveTable } from "../../storage/saved_tables.js";
import { noteState } from "../../storage/table_state.js";
import { brief, seatName } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { gameIn } from "./envelope.js";

const ID_LETTERS = 8;

/** What a table says first, when a link has led to it. @type {Map<string, string>} */
export const answers = new Map();

/** It is this browser's own, and never goes into a link. @param {string} id @param {number} seat */
function seedFor(id, seat) {
  const secret = load("link_secret", randomToken());
  store("link_secret", secret);
  return `${secret} ${id} ${seat}`;
}

/** @param {string} id of a game */
export const tablesOf = (id) =>
  savedTables().filter(
    ({ link, news, tokens }) => link === id && news !== "gone" && Object.keys(tokens).length,
  );

/** Opens a table for one seat, as far as the game has got. @param {LinkedGame} sent @param {number} seat */
export async function takeLinkedSeat(sent, seat) {
  const made = await openLinkedTable(sent, seat, seedFor(sent.id, seat));
  const { id, game, options, creator_token: token } = made;
  const table = sent.moves ? (await receiveLink(id, token, sent)).table : made;
  const unseen = { seen: 0, touched: Date.now(), winners: null, isOnline: true };
  const sharedAt = sent.moves ? table.played_at * 1000 : undefined;
  saveTable({
    id,
    game,
    options,
    seats: table.seats,
    tokens: { [seat]: token },
    sharedAt,
    ...unseen,
  });
  noteState(table);
  return id;
}

/** @param {Pick<LinkedGame, "game" | "options" | "names">} setup */
export const startLinked = (setup, seat = 0, id = randomToken().slice(0, ID_LETTERS)) =>
  takeLinkedSeat({ ...setup, id, moves: "", redealt: [] }, seat);

/** Each seat moves up by one. Whoever presses it begins the same game. @param {TableUpdate} table */
export async function linkedRematch({ link, game, options, seats, seat }) {
  const [first, number = "1"] = String(link).split("~");
  const [id, names] = [`${first}~${Number(number) + 1}`, seats.map(({ name }) => name ?? "")];
  const own = ((seat ?? 0) + seats.length - 1) % seats.length;
  return (
    tablesOf(id)[0]?.id ??
    startLinked(
      {
        game,
        options: /** @type {LinkedGame["options"]} */ (options),
        names: [...names.slice(1), names[0]],
      },
      own,
      id,
    )
  );
}

/** Gives the table that the link belongs to, if one does. @param {TurnLink} link */
export async function catchUp(link) {
  const found = [];
  for (const { id, tokens } of tablesOf(link.id)) {
    const answer = await receiveLink(id, Object.values(tokens)[0], gameIn(link)).catch((error) => {
      if (!(error instanceof Refused && [401, 404].includes(error.status))) throw error;
      noteTable(id, { news: "gone" }); // and the game goes on from the link
    });
    if (!answer || answer.relation === "apart") continue;
    const { relation, table } = answer;
    noteState(table);
    if (relation !== "behind") noteTable(id, { sharedAt: table.played_at * 1000 });
    answers.set(id, answerTo(link, relation, table));
    found.push(table);
  }
  return (found.find(({ legal_moves }) => legal_moves.length) ?? found[0])?.id;
}

/** @param {TurnLink} link @param {string} relation @param {Table} table */
function answerTo({ from }, relation, { seat, seats, to_move }) {
  if (relation === "behind") return t("page.link.answer.old");
  if (to_move === null) return "";
  if (to_move === seat) return relation === "level" ? t("page.link.answer.twice") : "";
  const name = brief(seatName(seats, to_move));
  return from === seat
    ? t("page.link.answer.own", { name })
    : t("page.link.answer.others", { name });
}
