import type {
  Frame,
  GameEvent,
  Markup,
  Now,
  Options,
  Refusal,
  Scene,
  Step,
} from "../table/types.js";

export type Merit = { code: string; seat?: number };
export type Advice = { move: string; chance: number; lead: number | null; reasons: Merit[] };

/** What the server shows of a game that is played at no table. */
export type Shown = Omit<Now, "game" | "version"> & { steps: Step[] };

export interface Board extends Shown {
  game: string;
  options: Options;
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  record: string;
  so_far: string;
  at: number;
  /** The position with every hand in it. */
  whole: Setting;
  chances: { index: number; outcomes: Record<string, GameEvent> }[];
}

/** What the positions of all games have. */
export type Setting = { game: string; players: number; options: Options; turn: number };

export interface Exercise extends Shown {
  id: string;
  title: string;
  text: string;
  said: string;
  verdict: "solved" | "missed" | null;
  answer: string[];
  reasons?: Merit[];
  start: Setting;
}

export type Card = { id: string; title: string; grade?: number };

export interface Decision {
  index: number;
  seat: number;
  loss: number;
  verdict: string | null;
  chances: number[];
  /** The better move and the one played. */
  advice: Advice[];
}

export interface Outline {
  graph: { index: number; chances: number[] }[];
  luck: number[];
  count: number;
  guessed: boolean;
  rough: boolean;
}

export type Block = { kind: string; lines: string[]; frames: Frame[]; events: GameEvent[] };
export type Article = { title: string; sections: { title: string; blocks: Block[] }[] };

/** One game's side of the editor. It changes `position` and calls `changed`. */
export interface Editor<P = unknown, D = unknown> extends Scene {
  position: P & Setting;
  /** From the server, while the position is a valid one. */
  details: D | undefined;
  /** Takes the last part of an address such as `#/edit/papua/LETTERS`. */
  open?(detail: string): void;
  /** All that undo or a reload has to bring back, as plain data. */
  draft(): unknown;
  restore(draft: unknown): void;
  setTurn(seat: number): void;
  /** These two are given a new game, for the number of players that is wanted. */
  startOver(start: P & Setting): void;
  setPlayers(start: P & Setting): void;
  playersLabel(): string;
  faultWords(refusal: Refusal): string;
  tools(): Markup;
  form(): Markup;
}
