// What the end of a followed game adds to the result: the host's own count, and where it goes.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { LiveSession } from "../../table/session/live_session.js" */
import { keepResult } from "../../storage/finished_games.js";
import { realResult } from "../../storage/real_results.js";
import { savedTable } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { go } from "../../ui/navigation.js";
import { whileHere } from "../../ui/screen.js";
import { brief, seatName } from "../../ui/seats.js";
import { listed, number, sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { correctResult } from "../evenings/result_dialog.js";
import { nextRealPlan } from "../setup/real_plan.js";
import { openSetup } from "../setup/setup_dialog.js";

/** Who won and with what, if the host has counted otherwise than the app.
 * @param {LiveSession} session */
export function hostsCount({ table }) {
  const result = table.real ? realResult(table.id) : undefined;
  const winners = result?.places.flatMap((place, seat) => (place === 1 ? seat : [])) ?? [];
  if (!result || (!result.ours && String(winners) === String(table.winners))) return undefined;
  const name = (/** @type {number} */ seat) => result.names[seat] || seatName(table.seats, seat);
  const names = listed(winners.map((seat) => brief(name(seat))));
  const each = result.places.map(
    (place, seat) =>
      `${name(seat)} ${result.scores ? number(result.scores[seat]) : t(`page.tournament.place.${place}`)}`,
  );
  return {
    title: t(winners.length > 1 ? "page.result.shared" : "page.result.wins", { names }),
    words: sentences([
      t("page.real.your_count", { counted: listed(each) }),
      t("page.real.our_count"),
    ]),
  };
}

/** @param {LiveSession} session @param {() => void} back opens the result again */
export function resultButtons({ table, game }, back) {
  function count() {
    const result = realResult(table.id);
    if (result) correctResult(result, back);
  }
  const open = () => keepResult(table.id).then(whileHere(count), whileHere(showError));
  return html`<div class="button-row real-result">
    ${game.pad ? button(t("page.real.coins_differ"), open, { name: "own-count" }) : nothing}
    <a class="button" data-action="evenings" href="#/evenings">${t("page.evenings.title")}</a>
  </div>`;
}

/** @param {Catalogue} catalogue @param {LiveSession} session */
export function nextStep(catalogue, { table }) {
  const handIn = savedTable(table.id)?.handIn;
  if (!handIn) {
    const again = () => openSetup(catalogue, nextRealPlan(table));
    return button(t("page.menu.rematch"), again, { primary: true, name: "rematch" });
  }
  const send = () =>
    keepResult(table.id).then(
      whileHere(() => go(handIn)),
      whileHere(showError),
    );
  return button(t("page.tournament.give_result"), send, { primary: true, name: "hand-in" });
}
