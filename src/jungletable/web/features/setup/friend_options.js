// The part of the set-up that a table with friends has.

import { playersName } from "../../storage/player.js";
/** @import { Catalogue } from "../../client/types.js" */
/** @import { Plan } from "./types.js" */
import { toggle, typed } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { becomePlayer } from "../player/account.js";
import { ratedNote } from "../player/ratings.js";
import { timeOptions } from "./time_options.js";

/** @param {Catalogue} catalogue @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
export function friendOptions(catalogue, plan, change) {
  if (!plan.seats.some((seat) => seat.isRemote)) return nothing;
  const name = html`<input type="text" maxlength=${catalogue.name_letters} autocomplete="off"
    placeholder=${t("page.friends.unnamed")} .value=${live(plan.name ?? "")}
    @input=${(/** @type {Event} */ event) => change({ name: typed(event) })}>`;
  const allow = (/** @type {boolean} */ take_backs) => change({ take_backs });
  const list = (/** @type {boolean} */ listed) => change({ public: listed });
  const rate = (/** @type {boolean} */ rated) => change({ rated });
  return html`<div>
    <label class="toggle table-name"><span>${t("page.friends.table_name")}</span>${name}</label>
    ${timeOptions(plan, change, isRated(plan))}
    ${catalogue.lobby ? toggle(t("page.friends.public"), Boolean(plan.public), list) : nothing}
    ${plan.record ? nothing : toggle(t("page.player.rated"), Boolean(plan.rated), rate)}
    ${plan.rated ? ratedNote() : toggle(t("page.friends.take_backs"), plan.take_backs ?? true, allow)}
  </div>`;
}

/** @param {Plan} plan */
export const hasFriendOptions = (plan) =>
  Boolean(plan.name || plan.seconds || plan.clock || plan.public || plan.rated) ||
  plan.take_backs === false;

/** The switch counts only while it is shown. @param {Plan} plan */
export const isRated = ({ rated, seats }) => Boolean(rated) && seats.some((seat) => seat.isRemote);

/** Makes the one person at this device a player, if they are none yet. @param {Plan} plan */
export async function prepareRated({ seats }) {
  const [own, ...others] = seats.filter((seat) => !seat.isRemote);
  if (others.length || own?.kind === "bot") throw new Error(t("page.player.rated_seats"));
  if (own && !own.name?.trim() && !playersName())
    /** @type {HTMLElement | null} */ (document.querySelector(".seat-rows input"))?.focus();
  if (own) await becomePlayer(own.name);
}
