// The screen of one table: its bar, seats, board, prompt and move log.

/** @import { Catalogue, TableUpdate } from "../../client/types.js" */
/** @import { Entry, Play, Prompt } from "../../table/types.js" */
import { TableConnection } from "../../client/connection.js";
import { Refused, SHORT_TIMEOUT } from "../../client/errors.js";
import { askCoach, hintAtTable, replyAtTable } from "../../client/study.js";
import { fetchTable, watchTable } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { claimSeat } from "../../storage/pending_tokens.js";
import { keepOwnSeat, loadPlayer } from "../../storage/player.js";
import { dropSeat, noteTable, savedTable } from "../../storage/saved_tables.js";
import { settings } from "../../storage/settings.js";
import { BoardView } from "../../table/board/board_view.js";
import { keepFocus, pressKey } from "../../table/keyboard.js";
import { AdvicePanel } from "../../table/panels/advice_panel.js";
import { moveLog, scrollMoveLog, stepWords } from "../../table/panels/move_log.js";
import { promptPanel } from "../../table/panels/prompt_panel.js";
import { takeAdvice } from "../../table/record.js";
import { LinkSession } from "../../table/session/link_session.js";
import { LiveSession } from "../../table/session/live_session.js";
import { RealSession } from "../../table/session/real_session.js";
import { homeLink, iconButton } from "../../ui/controls.js";
import { sound } from "../../ui/effects/sound.js";
import { face } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { announce, closeDialog, message, redraw, showScreen } from "../../ui/screen.js";
import { seatCard } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { hasText, t } from "../../ui/text/messages.js";
import { stayAwake } from "../../ui/wake_lock.js";
import { guard, html, nothing } from "../../vendor/lit.js";
import { banner, overBoard } from "../friends/banner.js";
import { clocks } from "../friends/clocks.js";
import { lookForDueTables } from "../friends/next_game.js";
import { openPlayers, playersButton, seatTag } from "../friends/players_dialog.js";
import { RemotePlayers } from "../friends/remote_players.js";
import { waitingRoom } from "../friends/waiting_room.js";
import { answers } from "../links/linked_tables.js";
import { TurnSending } from "../links/turn_sending.js";
import { brokenRule } from "../real_table/broken_rule.js";
import { realStrips } from "../real_table/strips.js";
import { RulesPane } from "../rules/rules_pane.js";
import { dropNotifications, notifyTurn } from "../settings/notifications.js";
import { muteButton } from "../settings/settings_form.js";
import { tournamentButton, watchForNextRound } from "../tournaments/next_round.js";
import { Finale } from "./finale.js";
import { openMenu, playAgain } from "./menus.js";
import { currentPrompt, uncoverButton } from "./prompts.js";

const GONE = ["server.no_table", "server.closed"];

/** @param {Catalogue} catalogue @param {string} id */
export async function tableScreen(catalogue, id) {
  const answer = answers.get(id);
  answers.delete(id);
  return new TableScreen(catalogue, id, answer || greetingAfter(await claimSeat(id)));
}

/** @param {Awaited<ReturnType<typeof claimSeat>>} claim */
const greetingAfter = ({ refusal, isRedealt }) =>
  refusal ? reason(refusal) : isRedealt ? t("page.friends.own_hand_redealt") : undefined;

/** It changes when this seat's hand does other than by play. @param {TableUpdate} table */
const dealOf = ({ redealt, seat }) => redealt.filter((one) => one === seat).length;

class TableScreen {
  /** @type {LiveSession | undefined} */
  #session;
  /** Set once there is something to show. @type {Play | undefined} */
  #play;
  /** The same, at a real table. @type {Entry | undefined} */
  #entry;
  /** @type {Prompt | undefined} */
  #prompt;
  /** @type {RemotePlayers | undefined} */
  #remote;
  /** @type {AdvicePanel | undefined} */
  #advice;
  #boardView = new BoardView();
  #rules = new RulesPane();
  #listening = new AbortController();
  #isLogOpen = false;
  /** What was on the screen at the last drawing, to tell what is new. */
  #before = { mode: "", words: "", place: "", notice: /** @type {unknown} */ (null) };
  /** @type {Finale | undefined} */
  #finale;

  /** @param {Catalogue} catalogue @param {string} id @param {string} [greeting] for the player */
  constructor(catalogue, id, greeting) {
    this.catalogue = catalogue;
    this.id = id;
    this.greeting = greeting;
    const token = Object.values(savedTable(id)?.tokens ?? {})[0];
    /** @type {TableConnection<TableUpdate>} */
    this.live = watchTable(
      id,
      token,
      (table) => this.#receive(table),
      () => this.#stateChanged(),
    );
  }

  async #stateChanged() {
    const { state, token, refusal } = this.live;
    if (state === "refused") closeDialog();
    if (state === "refused" && this.#remote)
      watchForNextRound(this.#remote.table, this.#listening.signal);
    if (state === "refused" && GONE.includes(refusal)) noteTable(this.id, { news: "gone" });
    if (state !== "unseated" || !token) return redraw();
    const why = await fetchTable(this.id, { token, timeout: SHORT_TIMEOUT }).then(
      () => "",
      (error) => (error instanceof Refused ? reason(error) : t("page.friends.seat_lost")),
    );
    await loadPlayer().catch(() => {}); // this device may have been signed out
    dropSeat(this.id, token);
    const claim = await claimSeat(this.id);
    const hasSeat = Object.keys(savedTable(this.id)?.tokens ?? {}).length;
    this.#reopen(hasSeat || this.#remote?.isLeaving ? greetingAfter(claim) : why);
  }

  /** Opens the table again, because this device's seats have changed. @param {string} [greeting] */
  #reopen(greeting) {
    if (!this.#listening.signal.aborted)
      showScreen(new TableScreen(this.catalogue, this.id, greeting));
  }

  /** A token that waited for an answer, or for everyone's agreement, may work now. */
  async #claim() {
    const claim = await claimSeat(this.id);
    if (claim.isSeated) this.#reopen(greetingAfter(claim));
    else if (claim.refusal) this.#remote?.showMessage(reason(claim.refusal));
  }

  get colours() {
    return this.#remote?.table.colours;
  }

  close() {
    this.#listening.abort();
    this.#finale?.close();
    this.live.close();
    this.#session?.close();
    this.#remote?.close();
    this.#boardView.viewport.close();
  }

  /** @param {TableUpdate} table */
  async #receive(table) {
    // The server's news may have listed a seat here while this page was connecting to watch.
    const isListed = !this.live.token && Object.keys(savedTable(this.id)?.tokens ?? {}).length;
    if (keepOwnSeat(table) || isListed) return this.#reopen();
    const before = this.#remote?.table;
    if (before?.seat === table.seat && dealOf(before) !== dealOf(table))
      return this.#reopen(table.must_reclaim ? undefined : t("page.friends.own_hand_redealt"));
    const wasDue = (before?.to_move ?? -1) === table.seat;
    this.#remote ??= new RemotePlayers(this.catalogue, table, this.greeting, () => this.#claim());
    this.#remote.receive(table);
    if (table.status === "over") watchForNextRound(table, this.#listening.signal);
    if (before?.version !== table.version) this.#claim();
    if (this.#remote.isOnline && !wasDue && table.legal_moves.length)
      notifyTurn(this.id, table.game);
    if (!document.hidden || (wasDue && !table.legal_moves.length)) dropNotifications([this.id]);
    if (this.#session) return this.#session.receive(table);
    if (table.status === "waiting") return redraw();
    // A game starts from its whole log.
    if (table.log.from) return this.live.sitAs(this.live.token);
    const Session = table.real ? RealSession : table.link ? LinkSession : LiveSession;
    const session = new Session(GAMES[table.game], table, this.live);
    this.#session = session;
    await session.prepare();
    const { signal } = this.#listening;
    if (signal.aborted) return;
    const { viewport } = this.#boardView;
    const entry = table.real ? session.game.entry(session, viewport) : undefined;
    const play = entry ?? session.game.play(session, viewport);
    this.#entry = entry;
    if (entry) stayAwake(signal);
    if (entry?.changeWords) Object.assign(session, { changeWords: entry.changeWords.bind(entry) });
    viewport.quarters = savedTable(this.id)?.quarters ?? 0;
    this.#advice = new AdvicePanel(
      session,
      play,
      (hand) => takeAdvice(this.id).then(() => hintAtTable(this.id, session.token, hand)),
      (line, hand) => replyAtTable(this.id, session.token, line, hand),
      entry?.askHand?.bind(entry),
    );
    session.draft.plan = savedTable(this.id)?.plan;
    session.draft.savePlan = (plan) => noteTable(this.id, { plan });
    session.draft.coach = (move) => {
      const { can_study, legal_moves } = session.table;
      const isWanted = settings.coach && can_study && !entry && legal_moves.length > 1;
      if (!isWanted) return undefined;
      return askCoach(this.id, session.token, move).then(async (verdict) => {
        if (verdict.warn) await takeAdvice(this.id);
        return verdict;
      });
    };
    session.animateStep = (step) => play.animate(step);
    session.announceStep = (step) => announce(stepWords(session, step, true).join(" "));
    this.#play = play;
    const sending =
      session instanceof LinkSession ? new TurnSending(this.catalogue, session) : undefined;
    this.#finale = new Finale(session, play, this.catalogue, sending);
    /** @param {KeyboardEvent} event */
    const press = (event) =>
      pressKey(event, this.#shortcuts(session), session.game, play, viewport);
    addEventListener("keydown", press, { signal });
    session.run();
  }

  draw() {
    const [session, play, remote, finale] = [this.#session, this.#play, this.#remote, this.#finale];
    if (!remote || this.live.state === "refused") return this.#placeholder();
    if (remote.table.status === "waiting")
      return waitingRoom(this.catalogue, remote, this.live.state === "reconnecting");
    if (!session || !play || !finale) return this.#placeholder();
    if (session instanceof RealSession && session.correction) this.#isLogOpen = false;
    const { to_move } = remote.table;
    const label = remote.seat === null ? t("page.prompt.watching") : undefined;
    this.#prompt = {
      ...currentPrompt(
        session,
        play,
        finale,
        to_move !== null && !this.#entry && remote.isAway(to_move),
      ),
      label,
    };
    const { frame, shown, mode } = session;
    const { game, seats, version } = session.table;
    const winners = (mode === "over" && !finale.isSecret && session.table.winners) || [];
    return html`
      <div .style=${`--turned:${90 * this.#boardView.viewport.quarters}deg`} class="table ${this.#entry ? "real" : ""} ${this.#isLogOpen ? "log-open" : ""} ${this.#rules.isOpen ? "rules-open" : ""}" data-game=${game}
        data-mode=${mode} data-version=${version} data-seats=${seats.length}>
        ${this.#bar(session, remote)}
        <main>
          <section class="seats" aria-label=${t("page.table.seats")}>
            ${guard([frame, shown, mode, winners.length, remote.table, settings.language], () => seats.map((_, seat) => tableSeat(session, play, remote, seat, winners)))}
          </section>
          ${this.#rules.draw(game, remote.table.options)}
          ${this.#middle(session, play, remote)}
          ${promptPanel(session, play, this.#prompt)}
          ${moveLog(session)}
        </main>
      </div>`;
  }

  drawn() {
    const [session, play] = [this.#session, this.#play];
    if (!session || !play || this.live.state === "refused") return;
    this.#boardView.drawn(play, session);
    this.#rules.drawn();
    requestAnimationFrame(keepFocus);
    if (this.#remote?.isOnline) lookForDueTables();
    this.#announceState(session);
  }

  /** Announces the new state, plays its sound, and opens the result at the end.
   * @param {LiveSession} session */
  #announceState(session) {
    const { mode, notice, shown, review } = session;
    const isAsked = ["choosing", "held", "covered"].includes(mode);
    const words =
      isAsked || mode === "over" || session.outbox.progress !== "quick"
        ? `${this.#prompt?.title} ${this.#prompt?.hint ?? ""}`
        : "";
    const place = `${shown} ${review?.count} ${this.#isLogOpen}`;
    const before = this.#before;
    this.#before = { mode, words, place, notice };

    const title = `${t(`${session.table.game}.name`)} · ${t("page.title")}`;
    const tab = isAsked ? `${t("page.prompt.you")} · ${title}` : title;
    if (document.title !== tab) document.title = tab;
    if (notice && notice !== before.notice) announce(`${notice.title ?? ""} ${notice.text}`);
    if (words !== before.words) announce(words);
    if (place !== before.place) requestAnimationFrame(scrollMoveLog);
    // The die was waiting for a tap, and has just been set to throw itself.
    if (before.mode === "held" && mode === "behind") setTimeout(() => session.advance());
    if (isAsked && before.mode === "waiting") sound("turn");
    if (mode === "over" && before.mode !== "over" && before.mode !== "review")
      this.#finale?.begin();
  }

  #placeholder() {
    const { state, refusal } = this.live;
    const waiting =
      state === "reconnecting" ? t("page.table.reconnecting") : t("page.table.loading");
    const key = hasText(`page.refusal.${refusal}`) ? `page.refusal.${refusal}` : refusal;
    const tournament = this.#remote?.table.tournament;
    if (state !== "refused") return message(waiting);
    return message(t(key), tournament ? tournamentButton(tournament, true) : undefined);
  }

  /** @param {LiveSession} session @param {RemotePlayers} remote */
  #bar(session, remote) {
    const toggleLog = () => {
      this.#isLogOpen = !this.#isLogOpen;
      if (!this.#isLogOpen && session.review) session.lookAt(session.shown);
      redraw();
    };
    const rules = () => {
      closeDialog();
      this.#rules.toggle();
    };
    const canHint = session.table.can_study && session.table.seat !== null;
    const people = () => openPlayers(this.catalogue, remote, "players");
    return html`
      <header class="bar">
        ${homeLink()}
        <h1 dir="auto">${session.table.name ?? t(`${session.table.game}.name`)}</h1>
        <span data-once>${iconButton("undo", t("page.menu.take_back"), () => session.takeBack(), !session.canTakeBack)}</span>
        <button type="button" class="icon-button" data-action="log" aria-pressed=${this.#isLogOpen}
          aria-label=${t("page.log.title")} @click=${toggleLog}>${icon("log")}</button>
        ${canHint ? this.#advice?.button() : this.#rules.button()}
        ${this.#entry?.canTurn ? iconButton("turn", t("page.real.turn_board"), () => this.#turnBoard()) : remote.isOnline ? playersButton(this.catalogue, remote) : html`<span class="roomy">${canHint ? this.#rules.button() : muteButton()}</span>`}
        ${iconButton("menu", t("page.menu.title"), () => openMenu(session, people, rules, () => this.#finale?.sending?.button()))}
      </header>`;
  }

  #turnBoard() {
    const { viewport } = this.#boardView;
    viewport.quarters = (viewport.quarters + 1) % 4;
    noteTable(this.id, { quarters: viewport.quarters });
    viewport.fit();
  }

  /** @param {LiveSession} session @param {Play} play @param {RemotePlayers} remote */
  #middle(session, play, remote) {
    const isOffline = this.live.state === "reconnecting";
    // The rule with its picture says it already.
    const isExplained =
      session instanceof RealSession && session.notice?.about && brokenRule(session);
    const notice = isExplained ? { ...session.notice, text: "" } : session.notice;
    return this.#boardView.draw(play, {
      notice: notice ?? (isOffline ? { text: t("page.table.reconnecting") } : null),
      over: overBoard(remote),
      pins: this.#advice?.pins(),
      strip: [
        clocks(remote),
        uncoverButton(session),
        this.#finale?.sending?.strip(),
        banner(remote, () => playAgain(session)),
        session instanceof RealSession && this.#entry ? realStrips(session, this.#entry) : nothing,
        this.#advice?.strip(),
      ],
    });
  }

  /** @param {LiveSession} session */
  #shortcuts(session) {
    const toPresent = () => session.lookAt(session.shown);
    /** @type {Record<string, Record<string, () => void> | undefined>} */
    const byMode = {
      behind: { Enter: () => session.hurry() },
      covered: { Enter: () => session.uncover() },
      review: { Escape: toPresent },
    };
    return {
      "[": () => session.step(-1),
      "]": () => session.step(1),
      Home: () => session.lookAt(0),
      End: toPresent,
      u: () => session.takeBack(),
      h: () => this.#advice?.hint(),
      ...byMode[session.mode],
    };
  }
}

/** @param {LiveSession} session @param {Play} play @param {RemotePlayers} remote @param {number} seat
 * @param {number[]} winners */
function tableSeat(session, play, remote, seat, winners) {
  const isOwn = !session.isShared && seat in session.tokens;
  return seatCard(seat, session.name(seat), play.seat(seat), {
    isActing: seat === session.actor,
    hasWon: winners.includes(seat),
    kind: `${isOwn ? "own" : ""} ${remote.isAway(seat) ? "away" : ""}`,
    tag: seatTag(remote, seat),
    face: face(remote.table.seats[seat].level),
  });
}
