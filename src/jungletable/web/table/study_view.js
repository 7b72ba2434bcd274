// A desk on the screen, laid out like a table.

import { RulesPane } from "../features/rules/rules_pane.js";
import { announce } from "../ui/screen.js";
import { seatCard } from "../ui/seats.js";
import { t } from "../ui/text/messages.js";
import { html } from "../vendor/lit.js";
import { Stage } from "./board/board_view.js";
import { keepFocus, pressKey } from "./keyboard.js";
import { stepWords } from "./panels/move_log.js";
/** @import { Markup, Pin, Prompt } from "./types.js" */
/** @import { Desk } from "./session/study_session.js" */
import { dock } from "./panels/prompt_panel.js";

export class DeskView {
  stage = new Stage();
  rules = new RulesPane();
  #listening = new AbortController();
  #said = /** @type {unknown} */ (null);

  /** @param {Desk} desk @param {Record<string, () => void>} shortcuts */
  constructor(desk, shortcuts) {
    this.desk = desk;
    this.play = desk.game.play(desk, this.stage.viewport);
    desk.perform = (step) => {
      this.play.animate(step);
      announce(stepWords(desk, step, true).join(" "));
    };
    /** @param {KeyboardEvent} event */
    const press = (event) => pressKey(event, shortcuts, desk.game, this.play, this.stage.viewport);
    addEventListener("keydown", press, { signal: this.#listening.signal });
  }

  close() {
    this.#listening.abort();
    this.stage.viewport.close();
    this.desk.close();
  }

  /** @param {{kind: string, bar: Markup, prompt?: Prompt, strip?: Markup, pins?: Pin[], side?: Markup}} parts */
  draw({ kind, bar, prompt, strip, pins, side }) {
    const { desk, play, rules } = this;
    const { game, scores, winners, version } = desk.table;
    const seats = scores.map((_, seat) => {
      const looks = { isActing: seat === desk.actor, hasWon: winners?.includes(seat) };
      return seatCard(seat, desk.name(seat), play.seat(seat), { ...looks, tag: desk.tags[seat] });
    });
    return html`
      <div class="table desk ${kind} ${rules.isOpen ? "rules-open" : ""}" data-game=${game}
        data-mode=${desk.mode} data-version=${version} data-seats=${scores.length}>
        <header class="bar">${bar}</header>
        <main>
          <section class="seats" aria-label=${t("page.table.seats")}>${seats}</section>
          ${rules.draw(game)}
          ${this.stage.draw(play, { notice: desk.notice, pins, strip })}
          ${dock(desk, play, prompt ?? play.prompt())}
          ${side}
        </main>
      </div>`;
  }

  /** @param {string} title */
  drawn(title) {
    const { notice, table } = this.desk;
    document.title = `${t(`${table.game}.name`)} · ${title}`;
    this.stage.drawn(this.play, this.desk);
    requestAnimationFrame(keepFocus);
    if (notice && notice !== this.#said) announce(`${notice.title ?? ""} ${notice.text}`);
    this.#said = notice;
  }
}
