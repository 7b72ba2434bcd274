import type { Session } from "./session.js";
import type { Viewport } from "./viewport.js";

/** Anything that lit-html can render. */
export type Markup = unknown;
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
export type Options = Record<string, string | boolean>;

export type GameEvent = { type: string; seat?: number };
export type Step<E = GameEvent> = { move: string; events: E[]; late?: boolean };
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
}

export interface Table<P = unknown, D = unknown, E = GameEvent> extends Frame<P, D>, Card {
  options: Options;
  version: number;
  status: "waiting" | "playing" | "over";
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  can_take_back: boolean;
  log: { from: number; steps: Step<E>[] };
  previews: Record<string, E[]>;
  chat: { from: number; lines: ChatLine[] };
  present: number[];
  watchers: number;
  /** Both in seconds, by the server's clock. */
  now: number;
  deadline: number | null;
  request: { number: number; what: string; seat: number; by: number; waiting: number[] } | null;
  rematch: string | null;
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
  seconds?: number;
}

/** What the player is asked, and the controls to answer with. */
export interface Prompt {
  title: string;
  hint?: string;
  /** Shown in place of the hint, which is then only spoken. */
  picture?: Markup;
  /** Answers to pick from, shown in place of the actions. */
  choices?: Markup;
  actions?: Markup;
}

/** One game's side of an open table: what to draw, and what pointing and keys mean. */
export interface Play<E = GameEvent> {
  bounds(): Box;
  /** SVG layers, from the bottom up. One that has not changed is not painted again. */
  layers(): Markup[];
  seat(seat: number): Markup;
  tray(): Markup;
  /** Asked only while a person at this device is to act. */
  prompt(): Prompt;
  result(): Markup;
  /** Starts the effects of a step just shown, and gives their length in ms at normal speed. */
  animate(step: Step<E>): number;
  /** `reach` is a fingertip's radius, in the board's units. */
  tap(point: Point, reach: number): void;
  hover(point: Point | null): void;
  /** These say whether the game used the input; if not, it pans or zooms the board. */
  key(key: string): boolean;
  wheel?(point: Point, direction: number): boolean;
  grab?(point: Point, reach: number): boolean;
  drag?(from: Point, to: Point): void;
}

export interface Game<P = unknown, D = unknown, E extends GameEvent = GameEvent> {
  sprites: Markup;
  cover(): Markup;
  blurb(): string;
  rules(): Markup;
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
  play(session: Session<P, D, E>, viewport: Viewport): Play<E>;
}
