// The types of what the back end sends. Positions and events are each game's own, so the generated
// types that hold them are made generic here. The study types at the end have no Python type yet.

import type * as sent from "./generated.js";

export type * from "./generated.js";

export type Options = sent.GameInfo["defaults"];
export type GameEvent = { type: string; seat?: number };
export type Refusal = sent.Error;
export type Step<E = GameEvent> = Omit<sent.Step, "events"> & { events: E[] };

/** The game after some number of steps, as one seat may see it. */
export interface Frame<P = unknown, D = unknown> extends Omit<sent.Frame, "position" | "details"> {
  position: P;
  details: D;
}

/** The present of a game, at a table or not. */
export interface GameNow<P = unknown, D = unknown, E = GameEvent>
  extends Frame<P, D>,
    Pick<sent.Update, "game" | "version" | "seat" | "winners" | "legal_moves">,
    Partial<Pick<sent.Update, "places">> {
  previews: Record<string, E[]>;
}

export interface TableUpdate<P = unknown, D = unknown, E = GameEvent>
  extends GameNow<P, D, E>,
    Omit<sent.Update, keyof GameNow | "log"> {
  places: sent.Update["places"];
  log: Omit<sent.Log, "steps"> & { steps: Step<E>[] };
}

/** A seat that may not be at a table yet. With `isRemote` it is left free for a friend. */
export type PlannedSeat = Pick<sent.Seat, "kind"> & Partial<sent.Seat> & { isRemote?: boolean };

export type MoveFact = { code: string; seat?: number; drawback?: boolean };

/** One player's moves in a row. `steps` has each move's own event. */
export type TurnPlan = { move: string; line: string[]; steps: GameEvent[]; reasons: MoveFact[] };
export type Advice = TurnPlan & { chance: number; lead: number | null };
export type Reply = TurnPlan & { seat: number; share: number };

/** What the server shows of a game that is played at no table. */
export type StudyFrame = Omit<GameNow, "game" | "version"> & { steps: Step[] };

export interface Board extends StudyFrame {
  game: string;
  options: Options;
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  record: string;
  so_far: string;
  /** Whether tiles that the record keeps secret were made up. */
  guessed: boolean;
  at: number;
  /** The position with every hand in it. */
  whole: BasePosition;
  chances: { index: number; outcomes: Record<string, GameEvent> }[];
}

/** What the positions of all games have. */
export type BasePosition = { game: string; players: number; options: Options; turn: number };

export interface Exercise extends StudyFrame {
  id: string;
  title: string;
  text: string;
  said: string;
  verdict: "solved" | "missed" | null;
  answer: string[];
  reasons?: MoveFact[];
  /** Of a missed puzzle: what the answer does better, and the drawback of the try. */
  misses?: MoveFact | null;
  gives?: MoveFact | null;
  /** Of a solved puzzle: the moves of a wrong turn that looks good. */
  tempting?: string[];
  start: BasePosition;
}

export type LessonCard = { id: string; title: string; module?: string };

/** One position of a lesson in tactics, with that lesson's texts. */
export type TacticCard = Record<"id" | "lesson" | "title" | "advice" | "text", string>;

export interface PuzzleCard {
  id: string;
  number: number;
  theme: string;
  /** On the scale of the solver's level. */
  difficulty: number;
  grade: number;
  modules?: boolean;
}

/** Only what old links and a solver's level need is left of it. */
export type WithdrawnPuzzle = Pick<PuzzleCard, "id" | "number" | "difficulty">;
export type Puzzles = { cards: PuzzleCard[]; withdrawn: WithdrawnPuzzle[]; themes: string[] };

/** A turn beside the best one. */
export interface Judgement {
  loss: number;
  points: number | null;
  verdict: string | null;
  kind: string | null;
  misses: MoveFact | null;
  gives: MoveFact | null;
}

export interface ReviewedTurn extends Judgement {
  played: string[];
  best: string[];
  cost: number;
  accuracy: number;
  depth: number;
  /** With a verdict: the better plan and the one played. */
  advice: Advice[];
}

export interface Decision {
  index: number;
  seat: number;
  loss: number;
  verdict: string | null;
  chances: number[];
  advice: Advice[];
  /** Only a turn's first decision has it. */
  turn: ReviewedTurn | null;
}

export interface Outline {
  graph: { index: number; chances: number[] }[];
  luck: number[];
  count: number;
  guessed: boolean;
}

export type Hint = { moves: Advice[] };
export type CoachVerdict = Judgement & { warn: boolean };
export type WhyNot = { reason: Refusal | null };
export type TableRequest = { what: string; seat?: number; token?: string; final?: boolean };
