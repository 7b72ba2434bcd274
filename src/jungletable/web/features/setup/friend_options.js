// The part of the set-up that a table with friends has.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { select, toggle } from "../../ui/controls.js";
import { LIMITS, timeLimit } from "../../ui/text/durations.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { becomePlayer } from "../player/account.js";
import { ratedNote } from "../player/ratings.js";
import { reachNote } from "../sharing/table_links.js";

/** @param {Catalogue} catalogue @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
export function friendOptions(catalogue, plan, change) {
  if (!plan.seats.some((seat) => seat.isRemote)) return nothing;
  const limits = LIMITS.map((seconds) => [String(seconds), timeLimit(seconds)]);
  /** @param {string} seconds */
  const choose = (seconds) => change({ seconds: Number(seconds) || undefined });
  const label = t("page.friends.limit");
  const list = (/** @type {boolean} */ listed) => change({ public: listed });
  const rate = (/** @type {boolean} */ rated) => change({ rated });
  return html`<div>
    <div class="toggle"><span>${label}</span>
      ${select(label, [["", t("page.friends.no_limit")], ...limits], String(plan.seconds ?? ""), choose)}
    </div>
    ${plan.seconds ? html`<p class="note">${t("page.friends.limit_note")}</p>` : nothing}
    ${catalogue.lobby ? toggle(t("page.friends.public"), Boolean(plan.public), list) : nothing}
    ${plan.record ? nothing : toggle(t("page.player.rated"), Boolean(plan.rated), rate)}
    ${plan.rated ? ratedNote() : nothing}
    ${reachNote(catalogue)}
  </div>`;
}

/** The switch counts only while it is shown. @param {Plan} plan */
export const isRated = ({ rated, seats }) => Boolean(rated) && seats.some((seat) => seat.isRemote);

/** Makes the one person at this device a player, if they are none yet. @param {Plan} plan */
export async function prepareRated({ seats }) {
  const [own, ...others] = seats.filter((seat) => !seat.isRemote);
  if (others.length || own?.kind === "bot") throw new Error(t("page.player.rated_seats"));
  if (own) await becomePlayer(own.name);
}
