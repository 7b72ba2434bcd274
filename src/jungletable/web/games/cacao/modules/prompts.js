// The questions that the modules add: gems, huts, and the words for their answers.

/** @import { Prompt } from "../../../table/types.js" */
/** @import { CacaoPlay } from "../play/play.js" */
/** @import { HutSelection } from "../play/work_selection.js" */
/** @import { CacaoEvent, CacaoMove, CacaoSession } from "../types.js" */
import { button } from "../../../ui/controls.js";
import { listed, number, sentences, signed, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { goodIcon } from "../board/tiles.js";
import { gemIcons, gemWords, hutEffect, hutIcon, hutName, hutWorth } from "./pieces.js";

/** @param {CacaoEvent[]} events @param {string[]} types */
const total = (events, types) =>
  events.reduce((sum, { type, amount }) => sum + (types.includes(type) ? amount : 0), 0);

/** What a trade leaves in the store and on the water track, and the gold that it brings.
 * @param {CacaoSession} session @param {CacaoEvent[]} events
 * @param {boolean} hasWater whether any answer moves the carrier */
export function tradeParts(session, [{ cacao, bars, water = 0 }, ...work], hasWater) {
  const gold = total(work, ["sell", "sell_bars"]);
  const points = number(session.frame.details.water_values[water]);
  const parts = [
    t("page.cacao.result.cacao", { cacao }),
    bars ? t("page.cacao.result.bars", { bars }) : "",
    gold ? t("page.cacao.result.gold", { gold }) : "",
    hasWater ? t("page.cacao.result.water", { points }) : "",
  ];
  return parts.filter(Boolean);
}

/** A line breaks only between the parts. @param {string[]} parts */
export function tradePicture(parts) {
  const comma = t("page.comma");
  const spans = parts.map((part, index) =>
    index < parts.length - 1
      ? html`<span>${part}${comma.trim()}</span>${comma.slice(1)}`
      : html`<span>${part}</span>`,
  );
  return html`<span class="outcome">${spans}</span>`;
}

/** A sale at a chocolate market. @param {CacaoEvent[]} events */
export function saleWords(events) {
  const [{ workers: cacao, bars }] = events;
  const goods = [
    cacao ? t("page.cacao.result.cacao", { cacao }) : "",
    bars ? t("page.cacao.result.bars", { bars }) : "",
  ];
  const gold = total(events, ["sell", "sell_bars"]);
  return t("page.cacao.sell_goods", { goods: listed(goods.filter(Boolean)), gold });
}

/** @param {CacaoEvent[]} events */
export function takingWords(events) {
  const { gems } = events[0];
  if (!gems) return t("page.cacao.take_none");
  const amount = total(events, ["mask"]);
  return amount ? t("page.cacao.take_mask", { gems: gemWords(gems), amount }) : gemWords(gems);
}

/** The gems of one answer, and the mask that they bring. @param {CacaoEvent[]} events */
export function takingPicture(events) {
  const [words, mask] = [takingWords(events), total(events, ["mask"])];
  if (!events[0].gems) return html`<span>${words}</span>`;
  return html`<span class="haul" role="img" aria-label=${words} title=${words}>
    <span>${gemIcons(events[0].gems)}</span>${mask ? html`<span>${goodIcon("masks")}${signed(mask)}</span>` : nothing}
  </span>`;
}

/** @param {string} hut @param {number} cost @param {number} bonus */
const offerText = (hut, cost, bonus) => sentences([hutWorth(cost, bonus), hutEffect(hut)]);

/** @param {CacaoMove} move */
const offerWords = ({ hut, cost, bonus }) =>
  `${hutName(hut ?? "")}: ${offerText(hut ?? "", cost, bonus)}`;

/** The huts that can be built, in the place of the hand.
 * @param {CacaoPlay} play @param {HutSelection} selection */
export function hutOffers(play, selection) {
  /** @param {CacaoMove} move @param {number} index */
  const offer = (move, index) => html`
    <button type="button" data-hut=${move.hut} title=${hutName(move.hut ?? "")}
      aria-pressed=${move === selection.picked} @click=${() => play.pick(index)}>
      ${hutIcon(move.hut ?? "")}
      <span class="unseen">${offerWords(move)}</span>
      <span aria-hidden="true">${goodIcon("gold")}${move.cost}</span>${move.bonus ? html`<b aria-hidden="true">${signed(move.bonus)}</b>` : nothing}
    </button>`;
  return html`<div class="hut-offers" role="group" aria-label=${t("page.cacao.piece.huts")}>${selection.huts.map(offer)}</div>`;
}

/** @param {CacaoPlay} play @param {HutSelection} selection @returns {Prompt} */
export function building({ draft }, { picked, decline, isDeclining }) {
  return {
    title: t("page.cacao.build_title"),
    hint: picked ? offerWords(picked) : t("page.cacao.build_hint"),
    picture: picked?.hut
      ? html`<strong class="hut-name">${hutName(picked.hut)}</strong> ${offerText(picked.hut, picked.cost, picked.bonus)}`
      : undefined,
    actions: html`
      ${button(t("page.cacao.build_none"), () => draft.confirm(decline), { name: "decline", primary: isDeclining })}
      ${button(t("page.cacao.build"), () => draft.confirm(), { name: "confirm", icon: "check", primary: !isDeclining, disabled: !picked })}`,
  };
}
