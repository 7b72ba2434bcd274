// What pointing means in Cacao at a real table, and what the table is told of each turn.

/** @import { Step } from "../../../client/types.js" */
/** @import { Point } from "../../../ui/types.js" */
/** @import { CacaoEvent, Position } from "../types.js" */
import { cycle, nearest } from "../../../ui/geometry.js";
import { redraw } from "../../../ui/screen.js";
import { badge, brief } from "../../../ui/seats.js";
import { sentences, t } from "../../../ui/text/messages.js";
import { html, nothing, svg } from "../../../vendor/lit.js";
import { outline, target } from "../board/board.js";
import { describeSquare } from "../board/describe.js";
import { centre, squareAt } from "../board/squares.js";
import { changesBySeat, changeWords, ownGains } from "../play/gains.js";
import { laying, PLUS, plannedTiles } from "../play/marks.js";
import { CacaoPlay, READABLE_SCALE } from "../play/play.js";
import { askHand } from "./hand_dialog.js";
import { entryPicture, entryPrompt, tilesToLay } from "./prompts.js";
import { isTrade, SquareSelection } from "./selection.js";

/** @type {Record<string, string | undefined>} */
const TOPICS = { mine: "dig", dig: "gems", take: "gems" };
const UNSETTLED = ["fill", "work", "take"];
const STOCKS = /** @type {const} */ (["gold", "cacao", "sun", "water", "bars"]);

export class CacaoEntry extends CacaoPlay {
  canTurn = true;
  /** The choice that the view has closed in for. @type {unknown} */
  #closeFor;

  get squares() {
    const { selection } = this.draft;
    return selection instanceof SquareSelection ? selection : undefined;
  }

  get isBusy() {
    return Boolean(this.squares?.square && !this.squares.isFilling);
  }

  /** The next entry may be anywhere, so a close look ends with its choice. */
  bounds() {
    const { selection } = this.draft;
    if (selection !== this.#closeFor && !this.squares?.square) this.viewport.backOut();
    this.#closeFor = selection;
    return super.bounds();
  }

  layers() {
    const { squares, draft } = this;
    const chosen = squares?.square;
    const marks = svg`${squares?.targets.map((square) => target(square, PLUS))}
      ${plannedTiles(draft.advice ? [...draft.preview(draft.move).slice(0, 1), ...draft.rest] : [], "chosen")}
      ${chosen ? [outline(chosen, "chosen-edge"), outline(chosen, "chosen")] : nothing}`;
    return [...super.layers(), marks];
  }

  tray() {
    return this.hutSelection ? super.tray() : html``;
  }

  prompt() {
    return this.selection || this.hutSelection ? super.prompt() : entryPrompt(this);
  }

  /** @param {Step<CacaoEvent>} step */
  entryPicture({ events }) {
    const [first] = events;
    if (!first.side && !["keep", "take"].includes(first.type)) return entryPicture(first);
    const gains = ownGains(events);
    return html`${badge(first.seat)}<small>${gains === nothing ? entryPicture(first) : gains}</small>`;
  }

  askHand() {
    const { squares, session } = this;
    return squares && !squares.isFilling ? askHand(session) : Promise.resolve([]);
  }

  /** Who takes what. A bot's tiles are shown too, for someone to lay. @param {Step<CacaoEvent>[]} steps */
  report(steps) {
    const { session } = this;
    const events = steps.flatMap((step) => step.events);
    const lines = changesBySeat(events.filter(({ type }) => type !== "temple")).map(
      ([seat, changes]) =>
        html`<p>${badge(seat)}<span>${t("page.cacao.gains", { name: brief(session.name(seat)), gains: changeWords(changes) })}</span></p>`,
    );
    const built = events.find(({ type, hut }) => type === "build" && hut);
    const hut = built
      ? html`<p>${t("cacao.event.build", { ...built, name: session.name(built.seat) })}</p>`
      : nothing;
    const laid = laying(steps.map((step) => step.events[0]));
    const isBots = session.botSeats.includes(events[0].seat);
    const none = this.#isSettled(steps) ? html`<p>${t("page.cacao.nobody_takes")}</p>` : nothing;
    if (!lines.length && none === nothing && !isBots) return undefined;
    return {
      words: html`${lines.length ? lines : none}${hut}`,
      picture: isBots ? { ...this.closeUp(laid), pieces: tilesToLay(laid) } : undefined,
    };
  }

  /** Whether all of a turn's work is known. @param {Step<CacaoEvent>[]} steps */
  #isSettled(steps) {
    const { steps: all, frame } = this.session;
    return steps.at(-1) !== all.at(-1) || !UNSETTLED.includes(frame.position.phase ?? "");
  }

  /** Turns that differ in how far they have got cannot be compared.
   * @param {Position} before @param {Position} after */
  changeWords(before, after) {
    if (
      before.turn !== after.turn ||
      [before, after].some(({ phase }) => UNSETTLED.includes(phase ?? ""))
    )
      return "";
    const lines = after.seats.map((now, seat) => {
      /** @type {[string, number][]} */
      const changes = STOCKS.map((good) => [
        good,
        (now[good] ?? 0) - (before.seats[seat][good] ?? 0),
      ]);
      const gains = changeWords(changes.filter(([, change]) => change));
      return gains && t("page.cacao.gains", { name: brief(this.session.name(seat)), gains });
    });
    return sentences(lines);
  }

  /** @param {Step<CacaoEvent>[]} steps */
  topicsIn(steps) {
    const events = steps.flatMap((step) => step.events);
    return events.flatMap(({ type, seat, side, amount, workers, hut }) => {
      if ((side && !amount && !workers) || (type === "build" && !hut)) return [];
      return [TOPICS[type] ?? type, ...(side && seat !== events[0].seat ? ["rival"] : [])];
    });
  }

  /** @param {Step<CacaoEvent>[]} steps */
  workIn(steps) {
    if (!this.#isSettled(steps)) return [];
    const work = steps
      .flatMap((step) => step.events)
      .filter(({ type, side }) => (side || type === "take") && type !== "temple");
    const gains = new Map(changesBySeat(work));
    const idle = steps.filter(({ events: [first] }) => first.type === "rest" && !isTrade(first));
    const seats = new Set([...gains.keys(), ...idle.map(({ events }) => events[0].seat)]);
    return [...seats].map((seat) => ({ seat, words: changeWords(gains.get(seat) ?? []) }));
  }

  /** @param {Point} point @param {number} reach */
  tap(point, reach) {
    const { squares } = this;
    if (!squares) return super.tap(point, reach);
    const [square, { position }] = [squareAt(point), this.session.frame];
    const hit = squares.targets.includes(square)
      ? square
      : nearest(squares.targets, centre, point, reach);
    if (hit) return this.#aim(squares, hit);
    if (!squares.isFilling) squares.square = undefined;
    this.viewport.backOut();
    const { title, text } = describeSquare(this.session, square);
    if (square in position.jungle) return this.session.say(text, title);
    const [{ edges, tile }] = squares.moves;
    const type = squares.isFilling ? "fill" : square in position.workers ? "overbuild" : "place";
    this.session.whyNot({ type, square, edges, tile });
    redraw();
  }

  /** @param {SquareSelection} squares @param {string} square */
  #aim(squares, square) {
    squares.square = square;
    this.session.notice = null;
    this.viewport.closeIn(centre(square), READABLE_SCALE);
    redraw();
  }

  /** The buttons are reached with Tab. @param {string} key */
  key(key) {
    const { squares } = this;
    if (!squares || !["n", "p"].includes(key)) return super.key(key);
    this.#aim(squares, cycle(squares.targets, squares.square, key === "n" ? 1 : -1) ?? "");
    return true;
  }
}
