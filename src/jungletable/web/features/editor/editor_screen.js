// Sets up any position by pointing. The server checks it after each change.

/** @import { Board, Catalogue } from "../../client/types.js" */
/** @import { Editor, Notice } from "../../table/types.js" */
/** @import { Plan } from "../setup/types.js" */
import { Refused } from "../../client/errors.js";
import { fetchBoard, fetchNewBoard } from "../../client/study.js";
import { GAMES } from "../../games/index.js";
import { BoardView } from "../../table/board/board_view.js";
import { backLink, button, iconButton, numbered, segments, select } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { upTo } from "../../ui/geometry.js";
import { setAddress } from "../../ui/navigation.js";
import { retryIfUnanswered } from "../../ui/retry.js";
import { redraw } from "../../ui/screen.js";
import { colourName } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { languageButton } from "../settings/language.js";
import { holdPlan, planInEditor } from "../setup/held_plan.js";
import { resized, usualPlan } from "../setup/plans.js";
import { openSetup } from "../setup/setup_dialog.js";
import { openIn, pack } from "../study_common/links.js";
import { UndoHistory } from "./undo_history.js";

/** A set-up's options may be half typed, so only its number of players is sent.
 * @param {Plan} plan @returns {Promise<Board>} */
async function startOf({ game, seats, options }) {
  const start = await fetchNewBoard(game, seats.length);
  Object.assign(start.whole.options, options);
  return start;
}

export class EditorScreen {
  #boardView = new BoardView();
  /** Why the position cannot be played. @type {Notice | null} */
  #fault = null;
  #checks = 0;
  #isChecking = false;
  #isClosed = false;
  /** The set-up that the player came from. @type {Plan | undefined} */
  #plan;

  /** @param {Catalogue} catalogue @param {Board} board @param {string} [detail] of the address */
  static async open(catalogue, board, detail) {
    const screen = new EditorScreen(catalogue, board.game);
    const make = await GAMES[board.game].editor();
    const { plan, isNew } = planInEditor(board.game);
    screen.#plan = plan;
    const start = plan && detail ? await startOf(plan) : board;
    screen.editor = make(start, screen.#boardView.viewport, () => screen.#changed());
    if (detail) screen.editor.open?.(detail);
    screen.undoHistory = new UndoHistory(board.game, screen.editor.draft(), isNew);
    screen.editor.restore(screen.undoHistory.present);
    return screen;
  }

  /** @param {Catalogue} catalogue @param {string} game */
  constructor(catalogue, game) {
    this.catalogue = catalogue;
    this.game = game;
    /** @type {Editor} */
    this.editor = /** @type {never} */ (undefined);
    /** @type {UndoHistory} */
    this.undoHistory = /** @type {never} */ (undefined);
  }

  opened() {
    this.#check();
  }

  close() {
    this.#isClosed = true;
    this.#checks++;
    this.#boardView.viewport.close();
  }

  get #text() {
    return JSON.stringify(this.editor.position);
  }

  /** A new game with the position's options and number of players. @returns {Plan} */
  get #planned() {
    const { game, players, options } = this.editor.position;
    const plan = this.#plan ?? usualPlan(this.catalogue, game);
    return resized({ ...plan, options: { ...options } }, players);
  }

  #changed() {
    if (this.#isClosed) return; // a late answer must not rewrite another screen's address
    this.undoHistory.push(this.editor.draft());
    this.#check();
  }

  #undo() {
    this.undoHistory.undo();
    this.editor.restore(this.undoHistory.present);
    this.#check();
  }

  async #check() {
    const [number, record] = [++this.#checks, this.#text];
    if (this.#plan) holdPlan(this.#planned);
    this.#isChecking = true;
    redraw();
    try {
      const { details } = await fetchBoard({ record });
      const address = `#/edit/${await pack(record)}`;
      if (number !== this.#checks) return;
      [this.editor.details, this.#fault] = [details, null];
      setAddress(address);
      this.undoHistory.save();
    } catch (error) {
      if (number !== this.#checks) return;
      this.editor.details = undefined;
      this.#fault =
        error instanceof Refused
          ? { text: this.editor.faultWords(error), about: error.details }
          : { text: reason(error) };
      retryIfUnanswered(error, () => number === this.#checks && this.#check());
    }
    this.#isChecking = false;
    redraw();
  }

  /** @param {number} players @param {"startOver" | "setPlayers"} use */
  async #withStart(players, use) {
    const number = ++this.#checks;
    const options = this.editor.optionsFor?.(players);
    const start = await fetchNewBoard(this.game, players, options).catch(() => undefined);
    if (number !== this.#checks) return;
    if (start) this.editor[use](start.whole);
    this.#changed(); // which also says so if the server is away
  }

  draw() {
    const { editor, catalogue, game } = this;
    const { players, turn } = editor.position;
    const fault = this.#fault;
    const counts = numbered(catalogue.games[game].players);
    const seats = upTo(players).map((seat) => [String(seat), colourName(seat)]);
    const setTurn = async (/** @type {string} */ seat) => {
      await editor.setTurn(Number(seat));
      this.#changed();
    };
    const disabled = Boolean(fault || editor.isBusy);
    const analyse = () => openIn("analysis", this.#text);
    const save = () => saveFile(new Blob([this.#text]), game, "json");
    const setUp = () => {
      const plan = this.#planned;
      if (this.#plan) this.#plan = plan; // the dialog changes it in place
      openSetup(catalogue, plan);
    };
    const isForSetup = Boolean(this.#plan);
    const strip = html`<section class="strip tools" aria-label=${t("page.study.tools")}>
      ${editor.tools()}</section>`;
    return html`
      <div class="editor" data-game=${game} data-valid=${this.#isChecking ? nothing : !fault}>
        <header class="bar">${backLink("#/learn")}<h1>${t("page.study.editor")}</h1>
          ${iconButton("undo", t("page.study.undo"), () => this.#undo(), !this.undoHistory.canUndo)}
          ${languageButton()}</header>
        <main>
          ${this.#boardView.draw(editor, { notice: fault && { ...fault, text: "" }, strip })}
          <section class="form" aria-label=${t("page.study.editor")}>
            <p class=${fault ? "fault" : "unseen"} role="alert">${fault?.text}</p>
            <div class="button-row">
              ${isForSetup ? button(t("page.study.to_setup"), setUp, { primary: true, name: "new-game", disabled }) : nothing}
              ${button(t("page.study.analyse"), analyse, { primary: !isForSetup, icon: "graph", name: "analyse", disabled })}
              ${button(t("page.study.save_position"), save, { icon: "download", name: "position", disabled })}
              ${isForSetup ? nothing : button(t("page.study.new_game"), setUp, { name: "new-game", disabled })}
            </div>
            <div class="toggle"><span>${t("page.study.to_move")}</span>
              ${select(t("page.study.to_move"), seats, String(turn), setTurn)}</div>
            ${editor.form()}
            ${segments(editor.playersLabel(), counts, players, (count) => this.#withStart(count, "setPlayers"))}
            ${button(t("page.study.start_over"), () => this.#withStart(players, "startOver"), { icon: "first", name: "start-over" })}
          </section>
        </main>
      </div>`;
  }

  drawn() {
    document.title = `${t(`${this.game}.name`)} · ${t("page.study.editor")}`;
    this.#boardView.drawn(this.editor);
  }
}
