// What a game's part of the page must provide, and what it is given.

import type {
  BasePosition,
  Frame,
  GameEvent,
  GameNow,
  Options,
  Refusal,
  Step,
} from "../client/types.js";
import type { Box, Markup, Point } from "../ui/types.js";
import type { Viewport } from "./board/viewport.js";
import type { LiveSession } from "./session/live_session.js";

/** `about` is what a refusal points at. */
export type Notice = { title?: string; text: string; about?: Refusal["details"] };
export type Pin = { point: Point; label: string; kind: string };
/** Enough to put a position into words. */
export type NamedFrame<P = unknown, D = unknown> = {
  frame: Frame<P, D>;
  name(seat: number): string;
};

type Shared =
  "game" | "timeline" | "steps" | "shown" | "mode" | "viewer" | "actor" | "isShared" | "draft";
type Asked = "notice" | "say" | "clearNotice" | "whyNot" | "release" | "lookAt" | "step";

/** What a game's side of the screen needs, from a `LiveSession` or a `StudySession`. */
export interface GameSession<P = unknown, D = unknown, E extends GameEvent = GameEvent>
  extends Pick<LiveSession<P, D, E>, Shared | Asked>,
    NamedFrame<P, D> {
  table: GameNow<P, D, E>;
  review: { count: number } | null;
  /** Those of the people at this device, and those that bots play. A study has neither. */
  ownSeats: number[];
  botSeats: number[];
  send(move: string): Promise<void>;
}

/** A legal move: its fields, and as `move` its text, which the page only hands back. */
export type LegalMove<E = GameEvent> = E & { move: string };

/** One game's way of choosing among the legal moves by pointing. */
export interface MoveSelection {
  readonly move: string | undefined;
  take(move: LegalMove): void;
}

/** What the player is asked, and the controls to answer with. */
export interface Prompt {
  /** Stands before the title, in place of whose turn it is. */
  label?: string;
  title: string;
  hint?: string;
  /** StudyFrame in place of the hint, which is then only spoken. */
  picture?: Markup;
  /** Answers to pick from, shown in place of the actions. */
  choices?: Markup;
  actions?: Markup;
}

/** A board that can be looked at and pointed at. */
export interface Scene {
  bounds(): Box;
  /** SVG layers, from the bottom up. One that has not changed is not painted again. */
  layers(): Markup[];
  /** What lies beside the board for all players. */
  shelf?(): Markup;
  spotOfRefusal(about: Refusal["details"]): Point | undefined;
  /** `reach` is a fingertip's radius, in the board's units. */
  tap(point: Point, reach: number): void;
  hover?(point: Point | null): void;
  /** These say whether the game used the input; if not, it pans or zooms the board. */
  wheel?(point: Point, direction: number): boolean;
  grab?(point: Point, reach: number): boolean;
  drag?(from: Point, to: Point): void;
}

/** One game's side of an open table: what to draw, and what pointing and keys mean. */
export interface Play<E = GameEvent> extends Scene {
  seat(seat: number): Markup;
  tray(): Markup;
  /** Asked only while a person at this device is to act. */
  prompt(): Prompt;
  /** A heading for each part of the score that is counted at the end. */
  countingTitles(): string[];
  /** The result, or while it is being counted, its first parts. */
  result(counted?: number): Markup;
  /** What a picture of the finished game shows. */
  picture(): { box: Box; board: Markup; scores: Markup };
  /** The present position, closed in on a turn that could be played in it. */
  closeUp(steps: E[]): { box: Box; board: Markup };
  /** Starts the effects of a step just shown, and gives their length in ms at normal speed. */
  animate(step: Step<E>): number;
  hover(point: Point | null): void;
  /** Says whether the game used it. */
  key(key: string): boolean;
  spotOfMove(move: E): Point | undefined;
  /** A small picture of what a move lays, if it lays something. */
  pieceOfMove?(move: E): Markup;
}

/** One game's side of a real table. */
export interface Entry<E = GameEvent> extends Play<E> {
  /** Whether the board can be turned to match the cardboard. */
  canTurn?: boolean;
  /** Whether an entry is half made, so that the last turn's report gives way. */
  isBusy?: boolean;
  entryPicture(step: Step<E>): Markup;
  /** What the table has to do for one turn, if anything. */
  report(
    steps: Step<E>[],
  ): { words: Markup; picture?: { box: Box; board: Markup; pieces: Markup } } | undefined;
  /** The kinds of thing that happen in a turn, of which a first round explains each once. */
  topicsIn(steps: Step<E>[]): string[];
  /** What each player has more or less of in the second position. */
  changeWords?(before: unknown, after: unknown): string;
  /** Who worked in a turn, and in words for what. Someone who forgot has no words. */
  workIn?(steps: Step<E>[]): { seat: number; words: string }[];
  /** The mover's secrets, for a hint. */
  askHand?(): Promise<string[]>;
}

export type SetUpStep = { words: string; picture?: Markup };

/** How the rules show a position before and after a move. With one frame, the move is barred. */
export interface Diagram<P = unknown, D = unknown> {
  box: Box;
  draw(frame: Frame<P, D>, isAfter: boolean): Markup;
  describe(sight: NamedFrame<P, D>, point: Point): { title: string; text: string } | undefined;
}

type MakeEditor<P, D> = (
  board: { whole: P & BasePosition; details: D },
  viewport: Viewport,
  changed: () => void,
) => Editor<P, D>;

/** What the set-up, the lists of tables and the rules ask of a game that has expansions. */
export interface Expansions {
  /** The names of the options that choose them. */
  options: string[];
  /** Their names, or nothing for the base game. */
  words(values: Options): string;
  /** If `fitted` has had to change the choice: what it did, in words. */
  caveat(values: Options): string;
  /** The nearest choice that this many players can play. It returns to the first when it can. */
  fitted(values: Options, players: number): Options;
  /** What the player has to put right before the start, or nothing. */
  fault(values: Options, players: number): string;
  /** What is on, by the names that the rules and the teaching sheet use in their conditions. */
  modules(values: Options): string[];
  picker(values: Options, players: number, change: (values: Options) => void): Markup;
  icon(module: string): Markup;
}

/** A tournament's table, for which a score pad is kept. */
export interface PadTable {
  id: string;
  options: Options;
  names: string[];
  finish(outcome: { places: number[]; scores: number[] }): void;
}

export interface Game<P = unknown, D = unknown, E extends GameEvent = GameEvent> {
  name: string;
  /** Filled from the catalogue when the page starts. */
  facts: object;
  sprites: Markup;
  cover(): Markup;
  blurb(): string;
  /** Of a part of the score, if the score has parts. */
  partName?(part: string): string;
  legend(module?: string): Markup;
  diagram(frames: Frame<P, D>[], events: E[]): Diagram<P, D>;
  /** The whole board, to look at only. */
  overview(frame: Pick<Frame<P, D>, "position" | "details">): { box: Box; board: Markup };
  /** The board in few bytes, for a link's picture, and enough of a frame for `overview` again. */
  toSketch(frame: Frame<P, D>): Iterable<number>;
  fromSketch(sketch: Iterable<number>): Pick<Frame<P, D>, "position" | "details">;
  /** For the line that goes with a turn, if the game can be played by link. */
  byLink?: {
    deedWords(session: GameSession<P, D, E>, seat: number, events: E[]): string;
    roundOf(session: GameSession<P, D, E>): { round: number; rounds: number };
  };
  /** A draw or a roll, in a word or two. */
  chanceWords(event: E): string;
  editor(): Promise<MakeEditor<P, D>>;
  /** Its score pad, if it has anything to add up. */
  pad?(playerCounts: number[], table?: PadTable): Promise<() => Markup>;
  /** How to lay out the cardboard. What it gives is called for each drawing, in that language. */
  checklist(players: number, values: Options): Promise<() => SetUpStep[]>;
  keys(): [keys: string, meaning: string][];
  /** Where the page's one-tap game differs from the library's defaults. */
  usualOptions?: Options;
  /** The rounds of a usual game, and the seconds that a turn takes. */
  pace(values: Options, players: number): { rounds: number; person: number; bot: number };
  /** Whether something in `options` has been changed. */
  isUnusual(values: Options): boolean;
  /** What few people change. */
  options(values: Options, change: (values: Options) => void, players: number): Markup;
  /** What most people choose. `edit` goes to an address of the editor, and takes the set-up along. */
  box(
    values: Options,
    change: (values: Options) => void,
    players: number,
    edit?: (address: string) => void,
  ): Markup;
  expansions?: Expansions;
  /** Loads what the first page can do without. */
  load(): Promise<void>;
  /** A step made by a player, not by chance. */
  isMove(step: Step<E>): boolean;
  /** A move that had an alternative, and so can be taken back. */
  isChoice(step: Step<E>): boolean;
  /** A step whose outcome this seat may not see. */
  isHidden(step: Step<E>): boolean;
  startsTurn(step: Step<E>): boolean;
  /** A step that appears together with the one before it. */
  isAside(step: Step<E>): boolean;
  /** A chance step that stays hidden until its player asks for it. */
  awaitsTap(step: Step<E>): boolean;
  /** Whether the player to move needs to see something that the others must not. */
  isPrivate(position: P): boolean;
  /** The events of a step that are worth a line of the log. */
  logEvents(step: Step<E>): E[];
  /** If a table plays this move for the player when it is the only one: the words that say so. */
  playedForWords(move: E): string | undefined;
  /** With `suggests`, the selection may start from what does most at once. */
  select(moves: LegalMove<E>[], table: GameNow<P, D, E>, suggests: boolean): MoveSelection;
  play(session: GameSession<P, D, E>, viewport: Viewport): Play<E>;
  entry(session: GameSession<P, D, E>, viewport: Viewport): Entry<E>;
  /** The colours that the cardboard game has, if that is known. */
  boxColours?: string[];
  /** A draw that only its seat sees. */
  isSecret(step: Step<E>): boolean;
  /** A step that a real table's host can put right. */
  isCorrectable(step: Step<E>): boolean;
}

/** One game's side of the editor. It changes `position` and calls `changed`. */
export interface Editor<P = unknown, D = unknown> extends Scene {
  position: P & BasePosition;
  /** From the server, while the position is a valid one. */
  details: D | undefined;
  /** Whether a change is still being worked out by the back end. */
  isBusy?: boolean;
  /** Takes the last part of an address such as `#/edit/papua/LETTERS`. */
  open?(detail: string): void;
  /** All that undo or a reload has to bring back, as plain data. */
  draft(): unknown;
  restore(draft: unknown): void;
  setTurn(seat: number): void | Promise<void>;
  /** The options of the new game that the next two are given, if not the usual ones. */
  optionsFor?(players: number): Options;
  /** These two are given a new game, for the number of players that is wanted. */
  startOver(start: P & BasePosition): void;
  setPlayers(start: P & BasePosition): void;
  playersLabel(): string;
  faultWords(refusal: Refusal): string;
  tools(): Markup;
  form(): Markup;
}
