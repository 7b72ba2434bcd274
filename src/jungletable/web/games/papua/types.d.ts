// Papua's positions and events.

import type * as sent from "../../client/types.js";
import type { GameSession, LegalMove } from "../../table/types.js";

export type { Mover } from "../../client/types.js";
export type Position = Omit<sent.PapuaPosition, "game" | "players" | "options">;
export type Details = sent.PapuaDetails;

/** The page reads these keys only from the types of event that have them. */
type Read = "seat" | "die" | "space" | "first" | "last" | "to";
export type PapuaEvent = sent.PapuaEvent & Required<Pick<sent.PapuaEvent, Read>>;

export type PapuaSession = GameSession<Position, Details, PapuaEvent>;

export type PapuaMove = LegalMove<PapuaEvent>;
