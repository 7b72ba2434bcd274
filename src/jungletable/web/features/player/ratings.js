// What the page says about ratings: before a rated game, after it, and in lists.

/** @import { Rating, TableUpdate } from "../../client/types.js" */
import { fetchMe } from "../../client/players.js";
import { currentPlayer } from "../../storage/player.js";
import { sentences, signed, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

export const ratedNote = () =>
  html`<p class="note">
    ${sentences([t("page.player.rated_note"), currentPlayer() ? "" : t("page.player.rated_guest")])}</p>`;

/** @param {Rating} rating */
export const ratingOf = ({ rating, deviation }) =>
  html`<span class="rating"><b>${rating}</b> <small>±${deviation}</small></span>`;

/** Gives what draws the line. @param {TableUpdate} table a rated one that is over */
export async function fetchRatingLine({ id, game, played }) {
  const { ratings, tables } = await fetchMe();
  const change = tables.find((table) => table.id === id)?.rating_change;
  const words = () => {
    if (typeof change === "number")
      return t("page.player.rating_now", { change: signed(change), ...ratings[game] });
    return played.length < 2 ? t("page.player.not_rated") : t("page.player.not_rated_for_you");
  };
  return () =>
    change === undefined ? nothing : html`<p class="rating-change"><b>${words()}</b></p>`;
}
