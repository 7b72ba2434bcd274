// Sets up any position by pointing. The server checks it after each change.

/** @import { Catalogue, Notice } from "../shell/types.js" */
/** @import { Board, Editor } from "./types.js" */
import { call, Refused, reason } from "../shell/api.js";
import { button, homeLink, segments, select } from "../shell/controls.js";
import { saveFile } from "../shell/files.js";
import { GAMES } from "../shell/games.js";
import { upTo } from "../shell/geometry.js";
import { languageButton } from "../shell/preferences.js";
import { redraw } from "../shell/screen.js";
import { colourName } from "../shell/seats.js";
import { openSetup, usualPlan } from "../shell/setup.js";
import { Stage } from "../shell/stage.js";
import { t } from "../shell/text.js";
import { html } from "../vendor/lit.js";
import { openIn, pack } from "./links.js";

export class EditorScreen {
  #stage = new Stage();
  /** Why the position cannot be played. @type {Notice | null} */
  #fault = null;
  #checks = 0;

  /** @param {Catalogue} catalogue @param {Board} board */
  static async open(catalogue, board) {
    const screen = new EditorScreen(catalogue, board.game);
    const make = await GAMES[board.game].editor();
    screen.editor = make(board, screen.#stage.viewport, () => screen.#check());
    return screen;
  }

  /** @param {Catalogue} catalogue @param {string} game */
  constructor(catalogue, game) {
    this.catalogue = catalogue;
    this.game = game;
    /** @type {Editor} */
    this.editor = /** @type {never} */ (undefined);
  }

  close() {
    this.#checks++;
    this.#stage.viewport.close();
  }

  get #text() {
    return JSON.stringify(this.editor.position);
  }

  async #check() {
    const [number, record] = [++this.#checks, this.#text];
    redraw();
    try {
      const { details } = await call("board", { body: { record } });
      const address = `#/edit/${await pack(record)}`;
      if (number !== this.#checks) return;
      [this.editor.details, this.#fault] = [details, null];
      history.replaceState(null, "", address); // so that a reload keeps it
    } catch (error) {
      if (number !== this.#checks) return;
      const about = error instanceof Refused ? error.details : undefined;
      // Nobody typed the field's name here.
      const text = reason(error).replace(/^options\.\w+[:：] ?(.)/, (_, first) =>
        first.toUpperCase(),
      );
      [this.editor.details, this.#fault] = [undefined, { text, about }];
    }
    redraw();
  }

  /** Starts afresh, with the same options if they can be played. @param {number} players */
  async #resize(players) {
    const options = this.#fault ? [] : Object.entries(this.editor.position.options);
    const headers = [["game", this.game], ["players", players], ...options];
    await openIn("edit", headers.map((header) => header.join(": ")).join("\n"));
  }

  draw() {
    const { editor, catalogue, game } = this;
    const { players, turn, options } = editor.position;
    const fault = this.#fault;
    /** @type {[number, string][]} */
    const counts = catalogue.games[game].players.map((count) => [count, String(count)]);
    /** @type {[string, string][]} */
    const seats = upTo(players).map((seat) => [String(seat), colourName(seat)]);
    const setTurn = (/** @type {string} */ seat) => {
      editor.position.turn = Number(seat);
      this.#check();
    };
    const disabled = Boolean(fault);
    const analyse = () => openIn("analysis", this.#text);
    const save = () => saveFile(new Blob([this.#text]), game, "json");
    const fresh = () => openSetup(catalogue, { ...usualPlan(catalogue, game), options });
    const strip = html`<section class="strip tools" aria-label=${t("page.study.tools")}>
      ${editor.tools()}</section>`;
    return html`
      <div class="editor" data-game=${game} data-valid=${!fault}>
        <header class="bar">${homeLink()}<h1>${t("page.study.editor")}</h1>${languageButton()}</header>
        <main>
          ${this.#stage.draw(editor, { notice: fault, strip })}
          <section class="form" aria-label=${t("page.study.editor")}>
            <p class="unseen" role="alert">${fault?.text}</p>
            <div class="button-row">
              ${button(t("page.study.analyse"), analyse, { primary: true, icon: "graph", name: "analyse", disabled })}
              ${button(t("page.study.save_position"), save, { icon: "download", name: "position", disabled })}
              ${button(t("page.study.new_game"), fresh, { name: "new-game", disabled })}
            </div>
            <div class="toggle"><span>${t("page.study.to_move")}</span>
              ${select(t("page.study.to_move"), seats, String(turn), setTurn)}</div>
            ${editor.form()}
            ${segments(t("page.study.start_over"), counts, players, (count) => this.#resize(count))}
          </section>
        </main>
      </div>`;
  }

  drawn() {
    document.title = `${t(`${this.game}.name`)} · ${t("page.study.editor")}`;
    this.#stage.drawn(this.editor);
  }
}
