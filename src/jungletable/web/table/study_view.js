// Draws a study session, laid out like a table.

/** @import { BasePosition, Options } from "../client/types.js" */
/** @import { Markup } from "../ui/types.js" */
/** @import { StudySession } from "./session/study_session.js" */
/** @import { Pin, Prompt } from "./types.js" */
import { announce } from "../ui/screen.js";
import { seatCard } from "../ui/seats.js";
import { t } from "../ui/text/messages.js";
import { html } from "../vendor/lit.js";
import { BoardView } from "./board/board_view.js";
import { keepFocus, pressKey } from "./keyboard.js";
import { stepWords } from "./panels/move_log.js";
import { promptPanel } from "./panels/prompt_panel.js";

export class StudyView {
  boardView = new BoardView();

  #listening = new AbortController();
  #said = /** @type {unknown} */ (null);

  /** @param {StudySession} session @param {{isOpen: boolean, draw(game: string, options: Options): Markup}} rules
   * @param {Record<string, () => void>} shortcuts */
  constructor(session, rules, shortcuts) {
    this.rules = rules;
    this.session = session;
    this.play = session.game.play(session, this.boardView.viewport);
    session.animateStep = (step) => {
      this.play.animate(step);
      announce(stepWords(session, step, true).join(" "));
    };
    /** @param {KeyboardEvent} event */
    const press = (event) =>
      pressKey(event, shortcuts, session.game, this.play, this.boardView.viewport);
    addEventListener("keydown", press, { signal: this.#listening.signal });
  }

  close() {
    this.#listening.abort();
    this.boardView.viewport.close();
    this.session.close();
  }

  /** @param {{kind: string, bar: Markup, prompt?: Prompt, strip?: Markup, pins?: Pin[], over?: Markup, side?: Markup}} parts */
  draw({ kind, bar, prompt, strip, pins, over, side }) {
    const { session, play, rules } = this;
    const { game, scores, winners, version } = session.table;
    const { options } = /** @type {BasePosition} */ (session.frame.position);
    const seats = scores.map((_, seat) => {
      const looks = { isActing: seat === session.actor, hasWon: winners?.includes(seat) };
      return seatCard(seat, session.name(seat), play.seat(seat), {
        ...looks,
        tag: session.tags[seat],
      });
    });
    return html`
      <div class="table study ${kind} ${rules.isOpen ? "rules-open" : ""}" data-game=${game}
        data-mode=${session.mode} data-version=${version} data-seats=${scores.length}>
        <header class="bar">${bar}</header>
        <main>
          <section class="seats" aria-label=${t("page.table.seats")}>${seats}</section>
          ${rules.draw(game, options)}
          ${this.boardView.draw(play, { notice: session.notice, pins, over, strip })}
          ${promptPanel(session, play, prompt ?? play.prompt())}
          ${side}
        </main>
      </div>`;
  }

  /** @param {string} title */
  drawn(title) {
    const { notice, table } = this.session;
    document.title = `${t(`${table.game}.name`)} · ${title}`;
    this.boardView.drawn(this.play, this.session);
    requestAnimationFrame(keepFocus);
    if (notice && notice !== this.#said) announce(`${notice.title ?? ""} ${notice.text}`);
    this.#said = notice;
  }
}
