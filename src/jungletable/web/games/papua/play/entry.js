// What pointing means in Papua at a real table: who starts, the number thrown, and the move.

/** @import { Step } from "../../../client/types.js" */
/** @import { RealSession } from "../../../table/session/real_session.js" */
/** @import { Prompt } from "../../../table/types.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { Details, PapuaEvent, Position } from "../types.js" */
import { entryButton, entryChoices } from "../../../table/panels/entry_choices.js";
import { stepWords } from "../../../table/panels/move_log.js";
import { button } from "../../../ui/controls.js";
import { badge, brief } from "../../../ui/seats.js";
import { sentences, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { moveWords } from "../board/describe.js";
import { drawDie } from "../board/die.js";
import { facts } from "../facts.js";
import { movePicture } from "./panels.js";
import { PapuaPlay } from "./play.js";
import { RunSelection } from "./selection.js";

export class PapuaEntry extends PapuaPlay {
  get #real() {
    return /** @type {RealSession<Position, Details, PapuaEvent>} */ (this.session);
  }

  get selection() {
    const { selection } = this.draft;
    return selection instanceof RunSelection ? selection : undefined;
  }

  tray() {
    return html``;
  }

  /** @returns {Prompt} */
  prompt() {
    const { session, selection } = this;
    const { legal_moves, previews, position } = session.table;
    const first = previews[legal_moves[0]]?.[0];
    if (!first) return { title: t("page.papua.waiting") };
    if (first.type === "opening_roll") return this.#whoStarts();
    /** @param {string} move @param {string} label */
    const choice = (move, label) =>
      entryButton(session, move, label, this.entryPicture({ move, events: previews[move] }));
    if (selection) {
      const moves = selection.mustPass ? [] : legal_moves;
      const choices = entryChoices(
        moves.map((move) => choice(move, moveWords(session, previews[move]))),
      );
      return { title: t("page.papua.which_move", { die: position.die }), choices };
    }
    const dice = legal_moves.map((move) =>
      choice(move, t("page.papua.die", { ...previews[move][0] })),
    );
    const roll = () =>
      this.draft.confirm(legal_moves[Math.floor(Math.random() * legal_moves.length)]);
    const forBot = button(t("page.papua.let_it_throw"), roll, { icon: "die", name: "throw" });
    return {
      title: t("page.papua.which_roll", { name: brief(session.name(first.seat)) }),
      choices: entryChoices([dice, session.botSeats.includes(first.seat) ? forBot : nothing]),
    };
  }

  /** The game needs opening rolls, so the starter is given the highest. */
  #whoStarts() {
    const session = this.#real;
    const { seats } = session.table;
    const rolled = session.steps.length;
    /** @param {number} starter */
    const choose = (starter) =>
      session.enterAll(
        seats.map(
          () =>
            ({ seat, die }) =>
              die === (seat === starter ? facts.die_faces : 1),
        ),
      );
    const again = button(t("page.study.restart"), () => session.dropFrom(0), { name: "restart" });
    const people = seats.map((_, seat) =>
      button(html`${badge(seat)}<bdi>${brief(session.name(seat))}</bdi>`, () => choose(seat), {
        name: "starter",
      }),
    );
    return { title: t("page.papua.who_starts"), choices: entryChoices(rolled ? again : people) };
  }

  /** @param {Step<PapuaEvent>} step */
  entryPicture({ events }) {
    const [{ movers, die }] = events;
    return movers ? movePicture(this.session, events) : drawDie(die);
  }

  /** @param {Step<PapuaEvent>[]} steps */
  report(steps) {
    const { session } = this;
    const moves = steps.filter(session.game.isMove);
    const words = sentences(moves.flatMap((step) => stepWords(/** @type {any} */ (session), step)));
    return words
      ? { words: html`<p>${badge(steps[0].events[0].seat)}<span>${words}</span></p>` }
      : undefined;
  }

  /** @param {Step<PapuaEvent>[]} steps */
  topicsIn(steps) {
    return steps.flatMap(({ events }) => events.map(({ type }) => type));
  }

  /** An islander that has only one move makes it. @param {Point} point @param {number} reach */
  tap(point, reach) {
    const before = this.selection?.run;
    super.tap(point, reach);
    const { run, legal, anchor } = this.selection ?? {};
    if (!run || run === before || this.session.mode !== "choosing") return;
    const isSettled = anchor === undefined || this.selection?.runsWith(anchor).length === 1;
    if (!legal) this.session.whyNot({ first: run[0], last: run[1] });
    else if (isSettled) this.draft.confirm();
  }
}
