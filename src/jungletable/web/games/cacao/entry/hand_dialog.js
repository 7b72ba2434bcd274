// Asks for the tiles in a hand at a real table, for a hint.

/** @import { CacaoSession } from "../types.js" */
import { button } from "../../../ui/controls.js";
import { upTo } from "../../../ui/geometry.js";
import { closeDialog, openDialog, redraw } from "../../../ui/screen.js";
import { t } from "../../../ui/text/messages.js";
import { html } from "../../../vendor/lit.js";
import { shapeName } from "../board/describe.js";
import { hiddenTile, tileIcon, workerTile } from "../board/tiles.js";

/** It stays unsettled if the dialog is closed. @param {CacaoSession} session
 * @returns {Promise<string[]>} */
export function askHand(session) {
  const { turn: seat, seats } = session.frame.position;
  const { unseen = [], hand_size: size = 0 } = seats[seat];
  if (unseen.length === size) return Promise.resolve(unseen);
  /** @type {string[]} */
  const hand = [];
  /** @param {string[]} tiles @param {string} shape */
  const count = (tiles, shape) => tiles.filter((tile) => tile === shape).length;
  /** @param {string | undefined} edges */
  const picture = (edges) => tileIcon(edges ? workerTile({ seat, edges }) : hiddenTile(seat));

  return new Promise((resolve) => {
    /** @param {string} shape */
    function add(shape) {
      if (hand.push(shape) < size) return redraw();
      closeDialog();
      resolve(hand);
    }
    function remove() {
      hand.pop();
      redraw();
    }
    /** @param {string} shape */
    const choice = (shape) => html`<button type="button" class="entry" data-shape=${shape}
      aria-label=${shapeName(shape)} ?disabled=${count(hand, shape) === count(unseen, shape)}
      @click=${() => add(shape)}>${picture(shape)}</button>`;
    openDialog(() => ({
      title: t("page.cacao.whats_best"),
      body: html`<p>${t("page.cacao.tap_hand", { name: session.name(seat), size })}</p>
        <div class="entries">${[...new Set(unseen)].map(choice)}</div>
        <div class="entries named-hand">${upTo(size).map((place) => picture(hand[place]))}</div>`,
      actions: button(t("page.study.undo"), remove, {
        icon: "undo",
        disabled: !hand.length,
        repeats: true,
      }),
    }));
  });
}
