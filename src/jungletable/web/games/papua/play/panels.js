// Papua beside the board: the seats, the die, the prompt and the result.

/** @import { Prompt } from "../../../table/types.js" */
/** @import { PapuaEvent, PapuaSession } from "../types.js" */
/** @import { PapuaPlay } from "./play.js" */
/** @import { RunSelection } from "./selection.js" */
import { button, iconButton } from "../../../ui/controls.js";
import { upTo } from "../../../ui/geometry.js";
import { icon } from "../../../ui/icons.js";
import { badge } from "../../../ui/seats.js";
import { listed, sentences, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { POT, pawn, pawnIcon } from "../board/board.js";
import { inPot, moveWords } from "../board/describe.js";
import { drawDie } from "../board/die.js";

const PAWNS_SHOWN = 3;

/** A seat's opening roll, until the first move. @param {PapuaSession} session @param {number} seat */
function openingRoll({ steps, game, table }, seat) {
  if (table.real || steps.some(game.isMove)) return undefined;
  const rolls = steps.map((step) => step.events[0]);
  return rolls.findLast((roll) => roll.type === "opening_roll" && roll.seat === seat)?.die;
}

/** @param {PapuaSession} session @param {number} seat */
export function progress(session, seat) {
  const { position, details, scores } = session.frame;
  const spaces = position.pieces[seat];
  const canoe = details.board.length + 1;
  const out = spaces.filter((space) => space !== POT);
  const values = {
    pot: inPot(spaces),
    spaces: listed(out.map((space) => (space < canoe ? String(space) : t("page.papua.canoe")))),
    left: canoe - scores[seat],
  };
  const words = out.length ? t("page.papua.progress", values) : t("page.papua.all_in_pot");
  const roll = openingRoll(session, seat);
  return html`
    <div class="progress" role="img" aria-label=${words} title=${words}>
      <b class="score">${roll ? drawDie(roll) : scores[seat] < canoe ? scores[seat] : icon("check")}</b>
      <span class="potted">${upTo(values.pot).map(() => pawnIcon(seat))}</span>
      <span class="lane">
        ${out.map((space) => html`<i .style=${`left:${(100 * space) / canoe}%`}></i>`)}
      </span>
    </div>`;
}

/** The die on the table: the last one thrown. @param {PapuaSession} session */
function shownDie({ mode, steps, frame }) {
  if (mode === "held") return 0;
  return steps.at(-1)?.events[0].die ?? (mode === "behind" ? 0 : (frame.position.die ?? 0));
}

/** @param {PapuaPlay} play */
export function tray({ session }) {
  const die = shownDie(session);
  const label = die ? t("page.papua.die", { die }) : t("page.papua.throw");
  return html`
    <button type="button" class="die-button" aria-label=${label} ?disabled=${session.mode !== "held"}
      data-once @click=${() => session.release()}>${drawDie(die)}</button>`;
}

/** One of two moves. @param {PapuaPlay} play @param {RunSelection} selection
 * @param {[number, number]} run */
function runChoice(play, selection, run) {
  const move = selection.moveOf(run);
  const events = play.draft.preview(move);
  return html`<button type="button" class="button run-choice" data-action="choice" data-repeats
    aria-label=${moveWords(play.session, events)} aria-pressed=${run === selection.legal}
    @click=${() => play.draft.propose(move ?? "")}
    >${movePicture(play.session, events)}</button>`;
}

/** Who goes, and where the front one lands. @param {PapuaSession} session @param {PapuaEvent[]} events */
export function movePicture(session, [{ movers = [], to }]) {
  const isCanoe = to > session.frame.details.board.length;
  const pawns = movers.slice(-PAWNS_SHOWN).map(({ seat }) => pawnIcon(seat));
  return html`${pawns}${icon("next")}${isCanoe ? icon("flag") : to}`;
}

/** @param {PapuaPlay} play @returns {Prompt} */
export function prompt(play) {
  const { session, selection } = play;
  if (session.mode === "held") {
    const release = () => session.release();
    return {
      title: t("page.papua.throw"),
      hint: t("page.papua.throw_hint"),
      actions: button(t("page.papua.throw"), release, { primary: true, name: "throw" }),
    };
  }
  if (!selection) return { title: t("page.papua.waiting") };
  const { die } = session.table.position;
  const confirm = () => play.draft.confirm();
  if (selection.mustPass) {
    return {
      title: t("page.papua.no_move", { die }),
      hint: t("page.papua.no_move_hint"),
      actions: button(t("page.papua.pass"), confirm, { primary: true, name: "confirm" }),
    };
  }
  const { run, legal, runs, anchor } = selection;
  const looks = /** @type {const} */ ({ primary: true, icon: "check", name: "confirm" });
  const go = button(t("page.papua.go"), confirm, { ...looks, disabled: !legal });
  const why = button(
    t("page.papua.why"),
    () => run && session.whyNot({ first: run[0], last: run[1] }),
    {
      icon: "help",
      name: "why",
    },
  );
  const isForced = runs.length === 1;
  const canExtend = anchor !== undefined && selection.groupOf(anchor) && !isForced;
  const lines = [
    legal ? moveWords(session, play.draft.preview(selection.move)) : "",
    run && !legal ? t("page.papua.barred", { die }) : "",
    canExtend ? t("page.papua.extend") : "",
    run
      ? ""
      : runs.some(([first, last]) => first < last)
        ? t("page.papua.pick_group")
        : t("page.papua.pick"),
  ];
  const browse = html`
    ${iconButton("previous", t("page.papua.previous"), () => play.next(-1))}
    <span class="count">${legal ? runs.indexOf(legal) + 1 : "–"}/${runs.length}</span>
    ${iconButton("next", t("page.papua.next"), () => play.next(1))}`;
  return {
    title: isForced ? t("page.papua.forced_title", { die }) : t("page.papua.move_title", { die }),
    hint: sentences(lines),
    actions: html`${isForced && legal ? nothing : runs.length === 2 ? runs.toReversed().map((one) => runChoice(play, selection, one)) : browse}${run && !legal ? why : go}`,
  };
}

/** After a resignation, the winner may not have reached the canoe. @param {PapuaSession} session */
export function result(session) {
  const { scores, details } = session.frame;
  const hasEscaped = scores[session.table.winners?.[0] ?? -1] > details.board.length;
  return html`${hasEscaped ? escapeScene(session) : ""}${scoreTable(session)}`;
}

/** @param {PapuaSession} session */
const escapeScene = (session) => html`
  <svg class="escape" viewBox="-190 -85 380 145" aria-hidden="true">
    <circle cx="135" cy="-6" r="38" fill="#ffd86b" />
    <rect x="-1000" y="4" width="2000" height="100" fill="#2f93a8" />
    <path class="sand" d="M-1000-14H-230Q-150-14-100 104H-1000z" />
    <g class="sailing">
      <use href="#papua-canoe" />
      <g transform="translate(0 -14)">${pawn(session.table.winners?.[0] ?? 0)}</g>
    </g>
  </svg>
  <p>${t("page.papua.escaped")}</p>`;

/** @param {PapuaSession} session */
export function scoreTable(session) {
  const { scores, details } = session.frame;
  const events = session.steps.flatMap((step) => step.events);
  /** @param {number} seat @param {string} type */
  const count = (seat, type) =>
    events.filter((event) => event.type === type && event.seat === seat).length;
  const places = session.mode === "over" && session.table.places;
  const rows = [...scores.keys()]
    .sort((a, b) => (places ? places[a] - places[b] : scores[b] - scores[a]))
    .map(
      (seat) => html`
        <tr class=${session.table.winners?.includes(seat) ? "winner" : ""}>
          <th scope="row"><span>${badge(seat)}<bdi>${session.name(seat)}</bdi></span></th>
          <td class="total">${scores[seat] > details.board.length ? t("page.papua.canoe") : scores[seat]}</td>
          <td>${count(seat, "hit")}</td>
          <td>${count(seat, "caught")}</td>
        </tr>`,
    );
  return html`
    <table class="sheet">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("page.table.seats")}</span></th>
        <th scope="col">${t("page.papua.furthest")}</th>
        <th scope="col">${t("page.papua.times_hit")}</th>
        <th scope="col">${t("page.papua.times_caught")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}
