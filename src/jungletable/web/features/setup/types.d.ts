// What the set-up dialog puts together.

import type { Options, Seat } from "../../client/types.js";

/** All that it takes to start a table. */
export interface Plan {
  game: string;
  options: Options;
  seats: Seat[];
  record?: string;
  public?: boolean;
  hints?: boolean;
  seconds?: number;
}
