// Cacao's positions and events.

import type * as sent from "../../client/types.js";
import type { GameSession, LegalMove } from "../../table/types.js";

export type { PadResult, Temple, Village, WorkerTile } from "../../client/types.js";
export type Position = Omit<sent.CacaoPosition, "game" | "players">;
export type Details = sent.CacaoDetails;

/** One player's entries on the score pad. */
export interface PadSeat {
  name: string;
  gold: string;
  cacao: number;
  sun: number;
  water: number;
  gems: number;
  masks: number[];
  huts: string[];
  /** What a hut counts on the board. */
  counts: Record<string, number>;
}

/** The page reads these keys only from the types of event that have them. */
type Where = "seat" | "square" | "side" | "tile" | "edges" | "shape";
type Amounts = "workers" | "amount" | "lost" | "cacao" | "cost" | "bonus";
export type CacaoEvent = sent.CacaoEvent & Required<Pick<sent.CacaoEvent, Where | Amounts>>;

export type CacaoSession = GameSession<Position, Details, CacaoEvent>;

export type CacaoMove = LegalMove<CacaoEvent>;
