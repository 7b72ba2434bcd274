// A set-up that was left for the editor. It waits for this tab until a table is started.

/** @import { Plan } from "./types.js" */
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";
import { go, setAddress } from "../../ui/navigation.js";

/** @param {string} game @returns {Plan | undefined} */
export const heldPlan = (game) => loadForTab(`plan.${game}`);

/** @param {Plan} plan */
export const holdPlan = (plan) => storeForTab(`plan.${plan.game}`, plan);

/** @param {string} game */
export const dropPlan = (game) => storeForTab(`plan.${game}`, undefined);

/** @param {Plan} plan @param {string} address of the editor */
export function leaveForEditor(plan, address) {
  holdPlan(plan);
  go(address, { setup: "left" });
}

/** The set-up that the editor was opened from, and whether that has only just happened.
 * @param {string} game */
export function planInEditor(game) {
  const setup = history.state?.setup;
  if (setup) setAddress(undefined, { setup: "edited" });
  return { plan: setup ? heldPlan(game) : undefined, isNew: setup === "left" };
}
