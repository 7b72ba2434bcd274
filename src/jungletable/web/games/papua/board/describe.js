// Spaces and moves in words.

/** @import { NamedFrame } from "../../../table/types.js" */
/** @import { Details, PapuaEvent, PapuaSession, Position } from "../types.js" */
import { listed, sentences, t } from "../../../ui/text/messages.js";
import { occupants, POT } from "./board.js";

/** @param {number[]} spaces */
export const inPot = (spaces) => spaces.filter((space) => space === POT).length;

/** @param {NamedFrame<Position, Details>} session @param {number} space
 * @returns {{title: string, text: string}} */
export function describeSpace(session, space) {
  const { position, details } = session.frame;
  if (space === POT) {
    const counts = position.pieces.map((spaces, seat) => `${session.name(seat)} ${inPot(spaces)}`);
    return { title: t("page.papua.pot"), text: listed(counts) };
  }
  const letter = details.board[space - 1];
  if (!letter) return { title: t("page.papua.canoe"), text: t("page.papua.canoe_effect") };
  const seat = occupants(position.pieces).get(space);
  const group = details.groups.find(([first, last]) => first <= space && space <= last);
  const lines = [
    seat === undefined ? "" : t("page.papua.stands", { name: session.name(seat) }),
    group ? t("page.papua.in_group", { first: group[0], last: group[1] }) : "",
    t(`page.papua.effect.${letter}`),
  ];
  return { title: `${space}: ${t(`page.papua.space.${letter}`)}`, text: sentences(lines) };
}

/** What a move would do. @param {PapuaSession} session @param {PapuaEvent[]} events */
export function moveWords(session, [move, ...rest]) {
  const count = move.movers?.length;
  const fates = rest.flatMap((event) =>
    event.space ? t(`page.papua.would.${event.type}`, { name: session.name(event.seat) }) : [],
  );
  const kind = move.to > session.frame.details.board.length ? `${move.type}_canoe` : move.type;
  return sentences([t(`page.papua.move.${kind}`, { ...move, count }), ...fates]);
}

/** A step for the log. The game ends only when the front mover gets into the canoe.
 * @param {{events: PapuaEvent[]}} step */
export function logEvents({ events }) {
  const [move, ...rest] = events;
  const winner = rest.some((event) => event.type === "end") && move.movers?.at(-1);
  if (!winner) return events;
  const boarding = { ...move, type: "canoe", seat: winner.seat };
  return [...(move.type === "block" ? events : rest), boarding];
}

/** The name and the words for a step that a newcomer would wonder at.
 * @param {PapuaSession} session @param {PapuaEvent[]} events
 * @returns {{title: string, text: string} | undefined} */
export function remark(session, events) {
  const [first] = events;
  const types = events.map((event) => event.type);
  const name = session.name(first.seat);
  if (types.includes("stranded")) {
    return { title: t("page.papua.stranded"), text: t("page.papua.stranded_text") };
  }
  if (first.type === "pass") {
    return {
      title: t("page.papua.pass"),
      text: t("page.papua.pass_text", { name, die: first.die }),
    };
  }
  if (first.forced && first.type !== "leave") {
    return { title: t("page.papua.forced"), text: t("page.papua.forced_text", { name }) };
  }
  if (first.type !== "opening_roll") return undefined;
  const start = events.find((event) => event.type === "start");
  const going = types.includes("tie") ? t("papua.event.tie") : t("page.papua.opening_text");
  const text = start ? t("papua.event.start", { name: session.name(start.seat) }) : going;
  return { title: t("page.papua.opening"), text };
}
