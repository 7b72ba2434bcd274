// The part of the set-up that a table with friends has.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { select, toggle } from "../../ui/controls.js";
import { LIMITS, timeLimit } from "../../ui/text/durations.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { reachNote } from "../sharing/table_links.js";

/** @param {Catalogue} catalogue @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
export function friendOptions(catalogue, plan, change) {
  if (!plan.seats.some((seat) => seat.isRemote)) return nothing;
  const limits = LIMITS.map((seconds) => [String(seconds), timeLimit(seconds)]);
  /** @param {string} seconds */
  const choose = (seconds) => change({ seconds: Number(seconds) || undefined });
  const label = t("page.friends.limit");
  const list = (/** @type {boolean} */ listed) => change({ public: listed });
  return html`<div>
    <div class="toggle"><span>${label}</span>
      ${select(label, [["", t("page.friends.no_limit")], ...limits], String(plan.seconds ?? ""), choose)}
    </div>
    ${plan.seconds ? html`<p class="note">${t("page.friends.limit_note")}</p>` : nothing}
    ${catalogue.lobby ? toggle(t("page.friends.public"), Boolean(plan.public), list) : nothing}
    ${reachNote(catalogue)}
  </div>`;
}
