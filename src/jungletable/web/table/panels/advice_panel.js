// Hints and the coach's warning, in a strip under the board.

/** @import { Advice, CoachVerdict, Hint, MoveFact } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { GameSession, Pin, Play } from "../types.js" */
import { button, iconButton } from "../../ui/controls.js";
import { announce, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { listed, percent, sentences, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

const MAX_FACTS = 4;

/** @param {Pick<GameSession, "name">} session @param {MoveFact[]} facts */
export function factWords(session, facts) {
  const parts = facts
    .slice(0, MAX_FACTS)
    .map((fact) => t(fact.code, { ...fact, name: session.name(fact.seat ?? 0) }));
  const words = listed(parts);
  return words && t("page.study.sentence", { words: words[0].toUpperCase() + words.slice(1) });
}

export class AdvicePanel {
  /** What is shown, and for which version of the game. A warning holds only while `isAbout`.
   * @type {{version: number, isAbout?: () => boolean, moves?: Advice[], labels?: string[], note?: string, actions?: Markup} | undefined} */
  #shown;
  #picked = 0;

  /** @param {GameSession} session @param {Play} play
   * @param {() => Promise<Hint>} ask */
  constructor(session, play, ask) {
    this.session = session;
    this.play = play;
    this.ask = ask;
  }

  get #current() {
    const { table, mode } = this.session;
    if (this.#shown?.isAbout?.() === false && mode === "choosing") this.#shown = undefined;
    const isCurrent = this.#shown?.version === table.version && mode === "choosing";
    return isCurrent ? this.#shown : undefined;
  }

  /** @param {string} label */
  button(label = t("page.study.hint")) {
    return iconButton("hint", label, () => this.hint(), this.session.mode !== "choosing");
  }

  async hint() {
    if (this.session.mode !== "choosing") return;
    const asking = { version: this.session.table.version, note: t("page.study.thinking") };
    this.#shown = asking;
    redraw();
    try {
      const { moves, rough } = await this.ask();
      if (this.#current !== asking) return;
      const labels = moves.map((_, index) => String(index + 1));
      this.present({ moves, labels, note: rough ? t("study.note.rough") : "" });
    } catch (error) {
      this.#shown = undefined;
      this.session.say(reason(error));
    }
  }

  /** @param {{moves: Advice[], labels: string[], note?: string, actions?: Markup}} advice */
  present(advice) {
    this.#shown = { ...advice, version: this.session.table.version };
    this.#pick(0);
  }

  /** Whether a move may go ahead. If not, the coach says why, and offers `anyway`.
   * @param {Promise<CoachVerdict>} asked @param {() => void} anyway */
  async approves(asked, anyway) {
    const { version } = this.session.table;
    const chosen = this.play.chosen();
    // A coach who is busy must not stop the game.
    const found = await asked.catch(() => undefined);
    if (!found?.warn) return true;
    const note = t("page.study.warning", { points: Math.round(100 * found.loss) });
    const actions = html`
      ${button(t("page.study.anyway"), anyway, { name: "anyway" })}
      ${button(t("page.study.hint"), () => this.hint(), { icon: "hint", primary: true })}`;
    this.#shown = { version, note, actions, isAbout: () => this.play.chosen() === chosen };
    announce(note);
    return false;
  }

  /** @returns {Pin[]} */
  pins() {
    const { moves = [], labels = [] } = this.#current ?? {};
    return moves.flatMap(({ move }, index) => {
      const point = this.play.spotOfMove(move);
      const kind = labels[index] === "✗" ? "worse" : "better";
      return point ? [{ point, label: labels[index], kind }] : [];
    });
  }

  strip() {
    const shown = this.#current;
    if (!shown) return nothing;
    const { moves = [], labels = [], note, actions } = shown;
    const close = () => {
      this.#shown = undefined;
      redraw();
    };
    const isDecided = moves.every(({ chance }) => percent(chance) === percent(moves[0].chance));
    const chips = moves.map(
      ({ chance, lead }, index) => html`
        <button type="button" class="button rated ${labels[index] === "✗" ? "worse" : "better"}"
          aria-pressed=${index === this.#picked} @click=${() => this.#pick(index)}
          ><i>${labels[index]}</i>${isDecided && lead !== null ? signed(lead) : percent(chance)}</button>`,
    );
    return html`
      <section class="strip advice" aria-label=${t("page.study.hint")}>
        <p tabindex="0">${note}${note && moves.length ? html`<br>` : nothing}
          ${moves.length ? `(${labels[this.#picked]}) ${this.#words(moves[this.#picked])}` : nothing}</p>
        <div class="strip-row">${chips}${actions}</div>
        ${iconButton("close", t("page.close"), close)}
      </section>`;
  }

  /** @param {Advice} advice */
  #words({ reasons, chance, lead }) {
    const outlook =
      lead === null
        ? t("page.study.chance", { chance: percent(chance) })
        : t("page.study.chance_lead", {
            chance: percent(chance),
            lead: signed(lead),
          });
    return sentences([factWords(this.session, reasons), outlook]);
  }

  /** @param {number} index */
  #pick(index) {
    const advice = this.#shown?.moves?.[index];
    this.#picked = index;
    if (advice) {
      this.play.propose(advice.move);
      announce(this.#words(advice));
    }
    redraw();
  }
}
