// What the set-up dialog puts together.

import type { Card, PlannedSeat, TimeControl } from "../../client/types.js";

/** All that it takes to start a table. */
export interface Plan {
  game: string;
  options: Card["options"];
  seats: PlannedSeat[];
  record?: string;
  public?: boolean;
  rated?: boolean;
  hints?: boolean;
  seconds?: number;
  clock?: TimeControl;
  name?: string;
  take_backs?: boolean;
}
