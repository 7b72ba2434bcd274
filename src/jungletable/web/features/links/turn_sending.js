// What a game by link adds to its table: the Send button, and the notice of a new hand.

/** @import { Catalogue, LinkedGame, TableUpdate } from "../../client/types.js" */
/** @import { LinkSession } from "../../table/session/link_session.js" */
/** @import { Prompt } from "../../table/types.js" */
import { fetchLink } from "../../client/links.js";
import { noteTable, savedTable } from "../../storage/saved_tables.js";
import { isUnsent } from "../../storage/table_state.js";
import { latestWords } from "../../table/panels/move_log.js";
import { resignedWords } from "../../table/panels/prompt_panel.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { sendText } from "../sharing/send_text.js";
import { messageWith } from "./addresses.js";

export class TurnSending {
  /** It is fetched ahead, so that the share sheet can open at the tap.
   * @type {{table: TableUpdate, sent: Promise<LinkedGame>} | undefined} */
  #ready;

  /** @param {Catalogue} catalogue @param {LinkSession} session */
  constructor(catalogue, session) {
    this.catalogue = catalogue;
    this.session = session;
  }

  get isDue() {
    const saved = savedTable(this.session.table.id);
    return Boolean(saved && isUnsent(saved));
  }

  /** A bot that plays for someone who resigned moves here first. */
  get isPossible() {
    const { to_move, seat, seats } = this.session.table;
    return seat !== null && to_move !== seat && (to_move === null || !seats[to_move].level);
  }

  #prepare() {
    const { table, token } = this.session;
    if (this.#ready?.table.version !== table.version) {
      this.#ready = { table, sent: fetchLink(table.id, token) };
      this.#ready.sent.catch(() => {});
    }
    return this.#ready;
  }

  async #send() {
    const [{ session }, { table, sent }] = [this, this.#prepare()];
    const game = await sent.catch((error) => {
      this.#ready = undefined;
      session.say(reason(error));
    });
    if (!game) return;
    const [from, due] = [table.seat ?? 0, table.to_move ?? -1];
    const sketch = session.game.toSketch(table);
    const text = messageWith(this.catalogue, this.#words(), {
      ...game,
      kind: "turn",
      from,
      due,
      round: session.game.byLink?.roundOf(session).round ?? 1,
      body: game.moves,
      sketch,
    });
    await sendText(text, () => {
      noteTable(table.id, { sharedAt: table.played_at * 1000 });
      redraw();
    });
  }

  /** It never says who has won, since the count is to be seen. */
  #words() {
    const { session } = this;
    const { game, timeline, table, lastOwnStep } = session;
    const { to_move, seat, resigned } = table;
    const start = timeline.steps.findLastIndex(
      (step, at) => at <= lastOwnStep && game.startsTurn(step),
    );
    const events = timeline.steps.slice(start).flatMap((step) => step.events);
    const name = session.name(seat ?? 0);
    const invites = t("page.link.invites", { name, game: t(`${table.game}.name`) });
    const isFirst = !timeline.steps.slice(0, Math.max(0, start)).some(game.isMove) && !seat;
    const deed =
      start < 0 || isFirst ? invites : (game.byLink?.deedWords(session, seat ?? 0, events) ?? "");
    const next =
      to_move === null
        ? t("page.link.is_over")
        : t("page.link.next", { name: session.name(to_move), ...game.byLink?.roundOf(session) });
    return sentences([resigned.includes(seat ?? 0) ? resignedWords(session) : deed, next]);
  }

  button() {
    if (!this.isPossible) return nothing;
    this.#prepare();
    const label = this.isDue ? t("page.link.send") : t("page.link.send_again");
    return button(label, () => this.#send(), {
      primary: this.isDue,
      icon: "share",
      name: "send-turn",
    });
  }

  /** @returns {Prompt} */
  prompt() {
    const { session, isDue } = this;
    const name = brief(session.name(session.table.to_move ?? 0));
    return {
      title: isDue ? t("page.link.send_to", { name }) : t("page.link.waiting", { name }),
      hint: isDue ? latestWords(session) : t("page.link.waiting_hint"),
      actions: this.button(),
    };
  }

  /** Until this player has moved. */
  strip() {
    const { session } = this;
    const { redealt_at = [], seat: own, status, resigned } = session.table;
    /** @param {number} seat */
    const words = (seat) =>
      seat === own
        ? t("page.link.own_redealt")
        : t("page.link.redealt", { name: brief(session.name(seat)) });
    const since = Math.max(0, session.lastOwnStep);
    const text = sentences(
      redealt_at.map((at, seat) => (at > since && !resigned.includes(seat) ? words(seat) : "")),
    );
    return text && status === "playing"
      ? html`<div class="strip banner redealt" role="status"><p>${text}</p></div>`
      : nothing;
  }
}
