// Hints and the coach's warning, in a strip under the board.

/** @import { Hint, Reply } from "../../client/types.js" */
/** @import { GameSession, Pin, Play } from "../types.js" */
import { button, iconButton } from "../../ui/controls.js";
import { percent, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { drawbackWords, meritWords, outlookWords } from "../advice_words.js";

/** @param {string} label */
const kindOf = (label) => (label === "✗" ? "worse" : "better");

export class AdvicePanel {
  /** @type {string[] | undefined} */
  #hand;

  /** @param {GameSession} session @param {Play} play @param {(hand?: string[]) => Promise<Hint>} ask
   * @param {(line: string[], hand?: string[]) => Promise<Reply | null>} askReply
   * @param {() => Promise<string[]>} [askHand] where the table does not know it */
  constructor(session, play, ask, askReply, askHand) {
    this.askHand = askHand;
    this.session = session;
    this.play = play;
    this.ask = ask;
    this.askReply = askReply;
  }

  button() {
    return iconButton("hint", t("page.study.hint"), () => this.hint(), !this.#canHint);
  }

  get #canHint() {
    const { mode, review, table } = this.session;
    return mode === "choosing" && !(table.real && review) && (table.to_move ?? -1) >= 0;
  }

  async hint() {
    if (!this.#canHint) return;
    const hand = this.askHand && (await this.askHand());
    this.#hand = hand?.length ? hand : undefined;
    return this.session.draft.hint(() => this.ask(this.#hand));
  }

  /** @returns {Pin[]} */
  pins() {
    const { draft } = this.session;
    const { moves = [], labels = [], done = 0, reply } = draft.advice ?? {};
    const pins = moves.map(({ steps }, index) => ({
      step: steps[done],
      label: labels[index],
      kind: kindOf(labels[index]),
    }));
    const shown = reply
      ? [pins[draft.picked], { step: reply.steps[0], label: "?", kind: "worse" }]
      : pins;
    return shown.flatMap(({ step, label, kind }) => {
      const point = this.play.spotOfMove(step);
      return point ? [{ point, label, kind }] : [];
    });
  }

  strip() {
    const { session } = this;
    const { draft } = session;
    if (!draft.advice) return nothing;
    const { moves = [], labels = [], done = 0, note, warning } = draft.advice;
    const answers = html`
      ${button(t("page.study.anyway"), () => draft.overruleCoach(), { name: "anyway" })}
      ${button(t("page.study.hint"), () => this.hint(), { icon: "hint", primary: true })}`;
    const isDecided = moves.every(({ chance }) => percent(chance) === percent(moves[0].chance));
    const firsts = moves.map(({ steps }) => steps[done]);
    const spots = firsts.map((step) => JSON.stringify(this.play.spotOfMove(step)));
    // Marks on one square do not tell the plans apart.
    const pieces = new Set(spots).size < spots.length ? firsts : [];
    const chips = moves.map(
      ({ chance, lead }, index) => html`
        <button type="button" class="button rated ${kindOf(labels[index])}"
          aria-pressed=${index === draft.picked} @click=${() => draft.pick(index)}
          ><i>${labels[index]}</i>${pieces[index] && this.play.pieceOfMove?.(pieces[index])}${isDecided && lead !== null && moves.length > 1 ? signed(lead) : percent(chance)}</button>`,
    );
    const picked = note ? undefined : moves[draft.picked];
    const drawback = picked && drawbackWords(session, picked.reasons);
    const reply = html`<button type="button" class="button" data-action="reply" aria-pressed=${Boolean(note)}
      @click=${() => draft.toggleReply((line) => this.askReply(line, this.#hand))}>${t("page.study.reply")}</button>`;
    return html`
      <section class="strip advice" aria-label=${t("page.study.hint")}>
        <p tabindex="0">${picked ? html`${meritWords(session, picked.reasons)} <span>${outlookWords(picked)}</span>` : note}</p>
        ${drawback ? html`<p class="drawback">${drawback}</p>` : nothing}
        <div class="strip-row">${chips}${moves.length ? reply : nothing}${warning ? answers : nothing}</div>
        ${iconButton("close", t("page.close"), () => draft.show())}
      </section>`;
  }
}
