// What the built app adds to Play and Me. The plain page loads none of that code.

/** @import { Markup } from "../../ui/types.js" */

/** `notice` wants something of the player, `status` only informs, and `section` has the backup.
 * @type {Record<"notice" | "status" | "section", () => Markup>} */
export const appParts = {
  notice: () => undefined,
  status: () => undefined,
  section: () => undefined,
};
