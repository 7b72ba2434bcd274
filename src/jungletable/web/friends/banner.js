// What the others want of this player, over the top of the board.

import { button, once } from "../shell/controls.js";
import { badge, brief } from "../shell/seats.js";
import { t } from "../shell/text.js";
/** @import { Company } from "./company.js" */
import { html, nothing } from "../vendor/lit.js";
import { countdown } from "./clock.js";

const HURRY = 10; // seconds

/** @param {Company} company @param {() => void} rematch */
export function banner(company, rematch) {
  const { glimpse, secondsLeft, table } = company;
  const asked = question(company, rematch);
  return html`<div class="banners">
    ${
      secondsLeft === null || table.to_move === null
        ? nothing
        : html`<p class="clock ${secondsLeft <= HURRY ? "hurry" : ""}" role="timer">
            ${badge(table.to_move)}${countdown(secondsLeft)}</p>`
    }
    <div role="status">
      ${asked ? html`<div class="banner"><p>${asked.text}</p>${asked.buttons}</div>` : nothing}
    </div>
    ${glimpse ? html`<p class="glimpse">${badge(glimpse.seat)}<span>${glimpse.text}</span></p>` : nothing}
  </div>`;
}

/** @param {Company} company @param {() => void} rematch */
function question(company, rematch) {
  const { request, seats, status } = company.table;
  if (company.seat === null) return null;
  if (request) return requested(company, request);
  if (company.table.rematch) {
    const join = button(t("page.friends.join"), once(rematch), { primary: true, name: "follow" });
    return { text: t("page.friends.rematch_open"), buttons: join };
  }
  if (status !== "playing") return null;
  if (company.table.can_reclaim) {
    const stop = once(() => company.post("reclaim", {}));
    return {
      text: t("page.friends.reissued"),
      buttons: button(t("page.friends.reclaim"), stop, { primary: true, name: "reclaim" }),
    };
  }
  if (!seats[company.seat].level) return null;
  const back = () => company.post("standin", { wanted: false });
  return {
    text: t("page.friends.handed_over"),
    buttons: button(t("page.friends.take_seat_back"), back, { primary: true, name: "return" }),
  };
}

/** @param {Company} company @param {NonNullable<Company["table"]["request"]>} request */
function requested(company, { what, seat, by, waiting }) {
  const names = { by: brief(company.name(by)), name: brief(company.name(seat)) };
  const refuse = once(() => company.answer(false));
  const { tokens } = company;
  if (by in tokens || !(seat in tokens || waiting.some((other) => other in tokens))) {
    const withdraw = button(t("page.friends.withdraw"), refuse, { name: "withdraw" });
    return { text: t("page.friends.asking"), buttons: withdraw };
  }
  const agree = once(() => company.answer(true));
  return {
    text: t(`page.request.${what}`, names),
    buttons: html`${button(t("page.friends.refuse"), refuse, { name: "refuse" })}
      ${seat in tokens ? nothing : button(t("page.friends.agree"), agree, { primary: true, name: "agree" })}`,
  };
}
