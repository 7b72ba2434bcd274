// The huts, gems and masks that are left, and what each player owns.

/** @import { Markup } from "../../../ui/types.js" */
/** @import { CacaoSession, Village } from "../types.js" */
import { openDialog } from "../../../ui/screen.js";
import { badge, brief } from "../../../ui/seats.js";
import { listed, sentences, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { goodIcon } from "../board/tiles.js";
import { facts } from "../facts.js";
import {
  effectOf,
  gemCounts,
  gemIcon,
  gemWords,
  hutEffect,
  hutIcon,
  hutName,
  hutWorth,
} from "./pieces.js";

/** @param {Markup} picture @param {Markup} title @param {string} text */
const entry = (picture, title, text) =>
  html`<li>${picture}<span><b>${title}</b> ${text}</span></li>`;

/** @param {string[]} huts */
const cheapestFirst = (huts) => huts.toSorted((a, b) => facts.huts[a] - facts.huts[b]);

/** @param {CacaoSession} session @param {number} seat @param {string[]} huts */
function hutEntries(session, seat, huts) {
  const bonuses = session.frame.details.hut_bonuses?.[seat] ?? {};
  return [...new Set(cheapestFirst(huts))].map((hut) => {
    const copies = huts.filter((other) => other === hut).length;
    const worth = hutWorth(facts.huts[hut], bonuses[hut] ?? 0);
    const title = html`${hutName(hut)}${copies > 1 ? ` ×${copies}` : ""} <small>${worth}</small>`;
    return entry(hutIcon(hut), title, hutEffect(hut));
  });
}

/** @param {Village} village @returns {[good: string, words: string][]} */
function goodsOf({ bars, maps, gems, masks = [] }) {
  /** @type {[string, string][]} */
  const goods = [
    ["bars", bars ? t("page.cacao.result.bars", { bars }) : ""],
    ["maps", maps ? t("page.cacao.tokens", { maps }) : ""],
    ["gems", gems ? t("page.cacao.gems_held", { gems: gemWords(gems) }) : ""],
    ["masks", masks.length ? t("page.cacao.masks_held", { masks: listed(masks.map(String)) }) : ""],
  ];
  return goods.filter(([, words]) => words);
}

/** What a seat owns from the modules, and what each thing does.
 * @param {CacaoSession} session @param {number} seat */
export function belongings(session, seat) {
  const village = session.frame.position.seats[seat];
  const entries = [
    ...goodsOf(village).map(([name, words]) => entry(goodIcon(name), words, effectOf(name))),
    ...hutEntries(session, seat, village.huts ?? []),
  ];
  if (!entries.length) return nothing;
  return html`<h3 class="owner">${badge(seat)}<bdi>${session.name(seat)}</bdi></h3>
    <ul class="legend pieces">${entries}</ul>`;
}

/** @param {Village} village */
export function belongingWords(village) {
  const all = [...goodsOf(village).map(([, words]) => words), ...(village.huts ?? []).map(hutName)];
  return all.length ? t("page.cacao.owns", { things: listed(all) }) : "";
}

/** A village's row of map tokens, gems, masks and huts. @param {Village} village */
export function belongingRow({ maps, gems, masks = [], huts }) {
  if (maps === undefined && gems === undefined && !huts) return nothing;
  /** @param {Markup} icon @param {number} count */
  const held = (icon, count) =>
    html`<span class=${count ? "" : "none"}>${icon}${count > 1 ? count : nothing}</span>`;
  const worth = masks.reduce((sum, mask) => sum + mask, 0);
  return html`<span class="belongings">
    ${maps === undefined ? nothing : html`<span data-good="maps">${held(goodIcon("maps"), maps)}</span>`}
    ${gems === undefined ? nothing : html`<span data-good="gems">${gemCounts(gems).map(([colour, count]) => held(gemIcon(colour), count))}</span>`}
    ${worth ? html`<span data-good="masks">${goodIcon("masks")}${worth}</span>` : nothing}
    ${huts ? html`<span data-good="huts">${huts.length ? huts.map(hutIcon) : held(goodIcon("huts"), 0)}</span>` : nothing}
  </span>`;
}

/** @param {CacaoSession} session */
const openHuts = (session) =>
  openDialog(() => {
    const { huts = [], turn } = session.frame.position;
    const seat = session.viewer ?? turn;
    const note = sentences([
      effectOf("huts"),
      t("page.cacao.huts_note", { name: brief(session.name(seat)) }),
    ]);
    return {
      title: t("page.cacao.huts_left", { count: huts.length }),
      body: html`<p class="note">${note}</p><ul class="legend pieces">${hutEntries(session, seat, huts)}</ul>`,
    };
  });

/** @param {CacaoSession} session */
function cartWords({ frame: { position } }) {
  const { cart = "", masks = [] } = position;
  return [
    cart ? t("page.cacao.cart", { gems: gemWords(cart) }) : t("page.cacao.cart_empty"),
    masks.length
      ? t("page.cacao.masks_left", { masks: listed(masks.map(String)) })
      : t("page.cacao.masks_gone"),
  ];
}

/** @param {string} cart */
const cartRow = (cart) =>
  gemCounts(cart).map(([colour, count]) => html`<span>${gemIcon(colour)}${count}</span>`);

/** @param {CacaoSession} session */
const openCart = (session) =>
  openDialog(() => {
    const [cart, masks] = cartWords(session);
    return {
      title: t("page.cacao.gems_and_masks"),
      body: html`<ul class="legend pieces">
        ${entry(goodIcon("cart"), cart, effectOf("cart"))}
        ${entry(goodIcon("gems"), t("page.cacao.part.gems"), effectOf("gems"))}
        ${entry(goodIcon("masks"), masks, effectOf("masks"))}
      </ul>`,
    };
  });

/** Buttons that show the supply of huts, and the cart and masks. @param {CacaoSession} session */
export function supplyButtons(session) {
  const { huts, cart, masks = [] } = session.frame.position;
  const left = t("page.cacao.huts_left", { count: huts?.length });
  const gems = `${t("page.cacao.gems_and_masks")}: ${cartWords(session).join(" · ")}`;
  /** @param {string} hut */
  const priced = (hut) =>
    html`<span title=${hutName(hut)}>${hutIcon(hut)}${facts.huts[hut]}</span>`;
  return [
    huts &&
      html`<button type="button" class="hut-supply" data-action="huts" @click=${() => openHuts(session)}>
        <span class="unseen">${left}</span>
        <span class="in-full" aria-hidden="true">${cheapestFirst(huts).map(priced)}</span>
        <span class="in-brief" aria-hidden="true">${goodIcon("huts")}<small>${t("page.cacao.piece.huts")}</small></span>
      </button>`,
    cart !== undefined &&
      html`<button type="button" class="cart" data-action="cart" @click=${() => openCart(session)}>
        <span class="unseen">${gems}</span>
        <span class="in-full" aria-hidden="true">${cartRow(cart)}</span>
        <span aria-hidden="true">${goodIcon("masks")}<small>${masks[0] ?? "–"}</small></span>
      </button>`,
  ].filter(Boolean);
}
