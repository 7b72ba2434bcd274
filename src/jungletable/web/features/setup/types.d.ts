// What the set-up dialog puts together.

import type { Card, PlannedSeat, TimeControl } from "../../client/types.js";

/** All that it takes to start a table. */
export interface Plan {
  game: string;
  options: Card["options"];
  seats: PlannedSeat[];
  record?: string;
  deal?: string;
  /** Whether it is played with cardboard, and then in which colours. */
  real?: boolean;
  colours?: string[];
  /** For a first round with newcomers. */
  explains?: boolean;
  /** A tournament's real table, whose seats and box are given: the address that takes its result. */
  handIn?: string;
  public?: boolean;
  rated?: boolean;
  hints?: boolean;
  seconds?: number;
  clock?: TimeControl;
  name?: string;
  take_backs?: boolean;
}
