import type { Editor, Setting } from "../client/types.js";
import type { Viewport } from "./board/viewport.js";
import type { Session } from "./session/live_session.js";

/** Anything that lit-html can render. */
export type Markup = unknown;
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
export type Options = Record<string, string | boolean>;

export type GameEvent = { type: string; seat?: number };
export type Step<E = GameEvent> = { move: string; events: E[]; late?: boolean };
export type Refusal = {
  code: string;
  message: string;
  details: Record<string, string | number | undefined>;
};
/** `about` is what a refusal points at. */
export type Notice = { title?: string; text: string; about?: Refusal["details"] };
export type Pin = { point: Point; label: string; kind: string };
export type ChatLine = { seat: number; text: string };

/** The game after some number of steps, as one seat may see it. */
export interface Frame<P = unknown, D = unknown> {
  position: P;
  details: D;
  scores: number[];
  to_move: number | null;
}

export interface Seat {
  kind: "human" | "bot";
  level?: string | null;
  name?: string | null;
  taken?: boolean;
  /** In a plan: it is left free for a friend. */
  isRemote?: boolean;
}

/** A table as the lobby lists it. */
export interface Card {
  id: string;
  game: string;
  seats: Seat[];
  seconds: number | null;
  hints: boolean;
}

/** The present of a game, at a table or not. */
export interface Now<P = unknown, D = unknown, E = GameEvent> extends Frame<P, D> {
  game: string;
  version: number;
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  previews: Record<string, E[]>;
}

/** Enough to put a position into words. */
export type Sight<P = unknown, D = unknown> = { frame: Frame<P, D>; name(seat: number): string };

type Shared = "game" | "timeline" | "steps" | "shown" | "mode" | "viewer" | "actor" | "isShared";
type Asked = "notice" | "say" | "hush" | "whyNot" | "release" | "lookAt" | "step";

/** What a game's side of the screen needs, from a table's `Session` or a study's `Desk`. */
export interface Sitting<P = unknown, D = unknown, E extends GameEvent = GameEvent>
  extends Pick<Session<P, D, E>, Shared | Asked>,
    Sight<P, D> {
  table: Now<P, D, E>;
  review: { count: number } | null;
  send(move: string): Promise<void>;
}

/** What a request is about. */
interface Subject {
  number: number;
  what: "takeback" | "standin" | "reissue";
  seat: number;
  by: number;
}

export interface OpenRequest extends Subject {
  waiting: number[];
  final: boolean;
  undoes: number[];
}

/** What anyone can ask about a table, with no socket. */
export interface Summary extends Card {
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  winners: number[] | null;
  request: OpenRequest | null;
  outcome: (Subject & { result: string; refused_by: number | null }) | null;
  rematch: string | null;
  timed_out: number[];
  awaited: number[];
  reissued: number[];
  chat_lines: number;
}

export interface Table<P = unknown, D = unknown, E = GameEvent> extends Now<P, D, E>, Summary {
  options: Options;
  can_take_back: boolean;
  can_study: boolean;
  can_reclaim: boolean;
  log: { from: number; steps: Step<E>[] };
  chat: { from: number; lines: ChatLine[] };
  present: number[];
  watchers: number;
  offers: { standin: number[]; reissue: number[] };
  /** Both in seconds, by the server's clock. */
  now: number;
  deadline: number | null;
}

/** A record file, as the server has read it. */
export interface CheckedRecord {
  game: string;
  players: number;
  options: Options;
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  moves: number;
  is_position: boolean;
  over: boolean;
  guessed: boolean;
  record: string;
}

export interface Catalogue {
  games: Record<string, { players: number[]; usual_players: number; defaults: Options }>;
  levels: string[];
  chat: boolean;
  lobby: boolean;
  name_letters: number;
  chat_letters: number;
  local_only: boolean;
  /** Where other devices reach the server, if that is not the page's own address. */
  url: string | null;
}

/** All that it takes to start a table. */
export interface Plan {
  game: string;
  options: Options;
  seats: Seat[];
  record?: string;
  public?: boolean;
  hints?: boolean;
  seconds?: number;
}

/** What the player is asked, and the controls to answer with. */
export interface Prompt {
  /** Stands before the title, in place of whose turn it is. */
  label?: string;
  title: string;
  hint?: string;
  /** Shown in place of the hint, which is then only spoken. */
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
  result(): Markup;
  /** Starts the effects of a step just shown, and gives their length in ms at normal speed. */
  animate(step: Step<E>): number;
  hover(point: Point | null): void;
  /** Says whether the game used it. */
  key(key: string): boolean;
  /** Sets a legal move up, for the player to look at and confirm. */
  propose(move: string): void;
  /** The move that is set up now. */
  chosen(): string | undefined;
  spotOfMove(move: string): Point | undefined;
}

/** How the rules show a position before and after a move. */
export interface Diagram<P = unknown, D = unknown> {
  box: Box;
  draw(frame: Frame<P, D>, isAfter: boolean): Markup;
  describe(sight: Sight<P, D>, point: Point): { title: string; text: string } | undefined;
}

type MakeEditor<P, D> = (
  board: { whole: P & Setting; details: D },
  viewport: Viewport,
  changed: () => void,
) => Editor<P, D>;

export interface Game<P = unknown, D = unknown, E extends GameEvent = GameEvent> {
  sprites: Markup;
  cover(): Markup;
  blurb(): string;
  legend(): Markup;
  diagram(frames: Frame<P, D>[], events: E[]): Diagram<P, D>;
  /** A draw or a roll, in a word or two. */
  chanceWords(event: E): string;
  editor(): Promise<MakeEditor<P, D>>;
  /** Its score pad, if it has anything to add up. */
  pad?(): Promise<() => Markup>;
  keys(): [keys: string, meaning: string][];
  options(values: Options, change: (values: Options) => void): Markup;
  /** A step made by a player, not by chance. */
  isMove(step: Step<E>): boolean;
  /** A move that had an alternative, and so can be taken back. */
  isChoice(step: Step<E>): boolean;
  startsTurn(step: Step<E>): boolean;
  /** A step that appears together with the one before it. */
  isAside(step: Step<E>): boolean;
  /** A chance step that stays hidden until its player asks for it. */
  awaitsTap(step: Step<E>): boolean;
  /** Whether the player to move needs to see something that the others must not. */
  isPrivate(position: P): boolean;
  /** The events of a step that are worth a line of the log. */
  told(step: Step<E>): E[];
  play(session: Sitting<P, D, E>, viewport: Viewport): Play<E>;
}
