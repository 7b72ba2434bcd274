// Papua's positions and events.

import type { GameSession, LegalMove } from "../../table/types.js";

export interface Position {
  turn: number;
  die: number | null;
  pieces: number[][];
}

export interface Details {
  /** A letter for each space of the track. */
  board: string;
  groups: number[][];
}

export interface Mover {
  seat: number;
  from: number;
  to: number;
}

/** Which of these an event has depends on its type. */
export interface PapuaEvent {
  type: string;
  seat: number;
  die: number;
  space: number;
  first: number;
  last: number;
  to: number;
  movers?: Mover[];
  forced?: boolean;
}

export type PapuaSession = GameSession<Position, Details, PapuaEvent>;

export type PapuaMove = LegalMove<PapuaEvent>;
