// Hints and the coach's warning, in a strip under the board.

/** @import { Hint } from "../../client/types.js" */
/** @import { GameSession, Pin, Play } from "../types.js" */
import { button, iconButton } from "../../ui/controls.js";
import { percent, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { adviceWords } from "../advice_words.js";

export class AdvicePanel {
  /** @param {GameSession} session @param {Play} play
   * @param {() => Promise<Hint>} ask */
  constructor(session, play, ask) {
    this.session = session;
    this.play = play;
    this.ask = ask;
  }

  button() {
    return iconButton(
      "hint",
      t("page.study.hint"),
      () => this.hint(),
      this.session.mode !== "choosing",
    );
  }

  hint() {
    return this.session.draft.hint(this.ask);
  }

  /** @returns {Pin[]} */
  pins() {
    const { moves = [], labels = [] } = this.session.draft.advice ?? {};
    return moves.flatMap(({ move }, index) => {
      const [fields] = this.session.draft.preview(move);
      const point = fields && this.play.spotOfMove(fields);
      const kind = labels[index] === "✗" ? "worse" : "better";
      return point ? [{ point, label: labels[index], kind }] : [];
    });
  }

  strip() {
    const { draft } = this.session;
    if (!draft.advice) return nothing;
    const { moves = [], labels = [], note, actions, warning } = draft.advice;
    const answers =
      warning &&
      html`
      ${button(t("page.study.anyway"), () => draft.overruleCoach(), { name: "anyway" })}
      ${button(t("page.study.hint"), () => this.hint(), { icon: "hint", primary: true })}`;
    const isDecided = moves.every(({ chance }) => percent(chance) === percent(moves[0].chance));
    const chips = moves.map(
      ({ chance, lead }, index) => html`
        <button type="button" class="button rated ${labels[index] === "✗" ? "worse" : "better"}"
          aria-pressed=${index === draft.picked} @click=${() => draft.pick(index)}
          ><i>${labels[index]}</i>${isDecided && lead !== null ? signed(lead) : percent(chance)}</button>`,
    );
    return html`
      <section class="strip advice" aria-label=${t("page.study.hint")}>
        <p tabindex="0">${note}${note && moves.length ? html`<br>` : nothing}
          ${moves.length ? `(${labels[draft.picked]}) ${adviceWords(this.session, moves[draft.picked])}` : nothing}</p>
        <div class="strip-row">${chips}${answers ?? actions}</div>
        ${iconButton("close", t("page.close"), () => draft.show())}
      </section>`;
  }
}
