// The types of what the back end sends. Positions and events are each game's own, so the generated
// types that hold them are made generic here.

import type * as sent from "./generated.js";

export type * from "./generated.js";

export type Options = sent.GameInfo["defaults"];
export type Refusal = sent.Error;
export type Step<E = sent.GameEvent> = Omit<sent.Step, "events"> & { events: E[] };

/** The game after some number of steps, as one seat may see it. */
export interface Frame<P = unknown, D = unknown> extends Omit<sent.Frame, "position" | "details"> {
  position: P;
  details: D;
}

/** The present of a game, at a table or not. */
export interface GameNow<P = unknown, D = unknown, E = sent.GameEvent>
  extends Frame<P, D>,
    Pick<sent.Update, "game" | "version" | "seat" | "winners" | "legal_moves">,
    Partial<Pick<sent.Update, "places" | "real">> {
  previews: Record<string, E[]>;
}

export interface TableUpdate<P = unknown, D = unknown, E = sent.GameEvent>
  extends GameNow<P, D, E>,
    Omit<sent.Update, keyof GameNow | "log"> {
  places: sent.Update["places"];
  log: Omit<sent.Log, "steps"> & { steps: Step<E>[] };
}

/** A seat that may not be at a table yet. With `isRemote` it is left free for a friend. */
export type PlannedSeat = Pick<sent.Seat, "kind"> & Partial<sent.Seat> & { isRemote?: boolean };

/** What the server shows of a game that is played at no table. */
export type StudyFrame = Omit<GameNow, "game" | "version"> & { steps: Step[] };
export type Board = StudyFrame & Omit<sent.Board, keyof StudyFrame>;
export type Exercise = StudyFrame & Omit<sent.Exercise, keyof StudyFrame>;

export type Puzzles = {
  cards: sent.PuzzleCard[];
  withdrawn: sent.WithdrawnPuzzle[];
  themes: string[];
};
export type WhyNot = { reason: Refusal | null };
export type TableRequest = { what: string; seat?: number; token?: string; final?: boolean };
