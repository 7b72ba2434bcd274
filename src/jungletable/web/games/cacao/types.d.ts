// Cacao's positions and events.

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
}

export interface Position {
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
}

export interface Temple {
  workers: number[];
  gold: number[];
}

export interface Details {
  parts: { gold: number; temples: number; sun: number; water: number }[];
  temples: Record<string, Temple>;
  water_values: number[];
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
}

export type CacaoSession = GameSession<Position, Details, CacaoEvent>;

export type CacaoMove = LegalMove<CacaoEvent>;
