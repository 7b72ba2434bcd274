// Cacao's positions and events.

import type { Options } from "../../client/types.js";
import type { GameSession, LegalMove } from "../../table/types.js";

export interface WorkerTile {
  seat: number;
  edges: string;
  overbuilt?: boolean;
}

export interface Village {
  gold: number;
  cacao: number;
  sun: number;
  water: number;
  hand?: string[];
  deck?: string[];
  hand_size?: number;
  unseen?: string[];
  /** Each of these is there only with its module. */
  bars?: number;
  maps?: number;
  huts?: string[];
  gems?: string;
  masks?: number[];
}

export interface Position {
  options: Options;
  turn: number;
  jungle: Record<string, string>;
  workers: Record<string, WorkerTile>;
  display: string[];
  pile: string[];
  seats: Village[];
  phase?: string;
  placed?: string;
  filled?: string[];
  owner?: number;
  pending?: string[];
  /** Each of these is there only with its module. */
  map?: string[];
  huts?: string[];
  cart?: string;
  masks?: number[];
  emperor?: string;
}

export interface Temple {
  workers: number[];
  gold: number[];
}

export interface Details {
  /** Gold, temples, sun and water, and with their modules huts, masks and gems. */
  parts: Record<string, number>[];
  hut_bonuses?: Record<string, number>[];
  temples: Record<string, Temple>;
  water_values: number[];
}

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

/** The pad's sums, and the limits of its entries. */
export interface PadResult {
  scores: number[];
  winners: number[];
  places: number[];
  prizes: number[][];
  details: Details;
  most_temples: number;
  most_at_temple: number;
  /** Each of these is there only with its module. */
  most_gems?: number;
  hut_counts?: Record<string, number>;
}

/** Which of these an event has depends on its type. */
export interface CacaoEvent {
  type: string;
  seat: number;
  square: string;
  side: string;
  tile: string;
  workers: number;
  amount: number;
  lost: number;
  cacao: number;
  edges: string;
  shape: string | null;
  bars?: number;
  water?: number;
  gems?: string;
  colour?: string;
  empty?: boolean;
  free?: boolean;
  /** Marks the answer that the preview of the tile assumed. */
  usual?: boolean;
  hut?: string | null;
  cost: number;
  bonus: number;
}

export type CacaoSession = GameSession<Position, Details, CacaoEvent>;

export type CacaoMove = LegalMove<CacaoEvent>;
