// What the prompt panel asks in Cacao, and its buttons.

/** @import { Prompt } from "../../../table/types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { button } from "../../../ui/controls.js";
import { brief } from "../../../ui/seats.js";
import { listed, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { edgeWords, tileEffect, tileWords } from "../board/describe.js";
import {
  building,
  saleWords,
  takingPicture,
  takingWords,
  tradeParts,
  tradePicture,
} from "../modules/prompts.js";
import { bringsEmperor, gainPicture, gainWords, ownGains } from "./gains.js";
import { TileSelection } from "./selection.js";
import { WorkSelection } from "./work_selection.js";

/** @param {CacaoPlay} play @returns {Prompt} */
export function prompt(play) {
  const { selection, hutSelection } = play;
  if (hutSelection) return building(play, hutSelection);
  if (selection instanceof WorkSelection && selection.isTaking) return taking(play, selection);
  if (selection instanceof TileSelection)
    return selection.isFilling ? filling(play, selection) : placing(play, selection);
  if (selection instanceof WorkSelection)
    return selection.isManual ? working(play, selection) : keeping(play, selection);
  return { title: t("page.cacao.waiting") };
}

/** @param {CacaoPlay} play @param {string} label @param {boolean} disabled */
const confirmButton = (play, label, disabled) =>
  button(label, () => play.draft.confirm(), {
    primary: true,
    icon: "check",
    name: "confirm",
    disabled,
  });

/** @param {CacaoPlay} play @param {TileSelection} selection */
function placeHint({ draft }, { moves }) {
  const overbuild = moves.find(({ type }) => type === "overbuild");
  if (overbuild)
    return overbuild.free ? t("page.cacao.free_overbuild_hint") : t("page.cacao.overbuild_hint");
  const isCalled = moves.some(({ move }) => bringsEmperor(draft.preview(move)));
  return isCalled ? t("page.cacao.emperor_hint") : t("page.cacao.place_hint");
}

/** @param {CacaoPlay} play @param {TileSelection} selection @returns {Prompt} */
function placing(play, selection) {
  const { session } = play;
  const { square, move, tile } = selection;
  const isOverbuild = square && selection.overbuilds.has(square);
  const label = isOverbuild ? t("page.cacao.overbuild") : t("page.cacao.place");
  const actions = html`
    ${button(t("page.cancel"), () => play.cancel(), { name: "cancel", disabled: !move })}
    ${button(t("page.cacao.turn"), () => play.turn(1), { icon: "turn", name: "turn", repeats: true })}
    ${confirmButton(play, label, !move)}`;
  if (!move) {
    return { title: t("page.cacao.place_title"), hint: placeHint(play, selection), actions };
  }
  const events = play.draft.preview(move);
  const count = events.filter((event) => event.type === "open").length;
  const opens = count ? t("page.cacao.opens", { count }) : "";
  const costsSun = isOverbuild && !events[0].free;
  return {
    title: costsSun ? t("page.cacao.overbuild_title") : t("page.cacao.confirm_title"),
    hint: `${square}: ${edgeWords(tile)} ${gainWords(session, events)} ${opens}`,
    picture: html`${gainPicture(session, events)} <span>${opens || t("page.cacao.turn_hint")}</span>`,
    actions,
  };
}

/** @param {CacaoPlay} play @param {TileSelection} selection @returns {Prompt} */
function filling(play, selection) {
  const { square, move, tile, tiles, targets } = selection;
  const events = play.draft.preview(move);
  const canSwap = new Set(tiles).size > 1 || tiles.length > selection.mapStart;
  const label = selection.spendsToken ? t("page.cacao.spend_token") : t("page.cacao.fill");
  const more = targets.length > 1 ? t("page.cacao.more_squares") : tileEffect(tile);
  return {
    title: t("page.cacao.fill_title"),
    hint: `${square}: ${tileWords(tile)}. ${gainWords(play.session, events)} ${more}`,
    picture: html`${gainPicture(play.session, events)} <span>${more}</span>`,
    actions: html`
      ${button(t("page.cacao.swap"), () => play.turn(1), { name: "turn", repeats: true, disabled: !canSwap })}
      ${confirmButton(play, label, false)}`,
  };
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @param {(move: string) => unknown} label */
function options(play, { options, pages, page, move: usual, isAtMine }, label) {
  const answers = options.map(
    (move, index) => html`
      <button type="button" class="button option ${isAtMine ? "gems" : ""} ${move === usual ? "primary" : ""}" data-action="option" data-move=${move}
        @click=${() => play.draft.confirm(move)}><kbd aria-hidden="true">${index + 1}</kbd>
        ${label(move)}</button>`,
  );
  if (pages.length === 1) return answers;
  const more = t("page.cacao.more_answers", { page: page + 1, pages: pages.length });
  return html`${answers}${button(more, () => play.turn(1), { name: "more", repeats: true })}`;
}

/** The answers for a screen reader. @param {WorkSelection} selection @param {(move: string) => string} words */
function spoken({ options, pages }, words) {
  const answers = options.map((move, index) => `${index + 1}: ${words(move)}.`);
  return [...answers, ...(pages.length > 1 ? [t("page.cacao.more_key")] : [])].join(" ");
}

/** Why a player is asked in someone else's turn. @param {CacaoPlay} play */
function cause({ session }) {
  const { position, to_move } = session.table;
  if (position.turn === to_move) return undefined;
  return t("page.cacao.rivals_turn", { name: brief(session.name(position.turn)) });
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @returns {Prompt} */
function taking(play, selection) {
  const { draft } = play;
  const more =
    selection.targets.length > 1 ? t("page.cacao.more_mines") : t("page.cacao.take_hint");
  return {
    title: t("page.cacao.take_title"),
    hint: spoken(selection, (move) => takingWords(draft.preview(move))),
    picture: cause(play) ?? more,
    choices: options(play, selection, (move) => takingPicture(draft.preview(move))),
  };
}

/** A choice of more than what to sell, with bars or steps of the water carrier in it.
 * @param {CacaoPlay} play @param {WorkSelection} selection
 * @param {boolean} hasWater @returns {Prompt} */
function trading(play, selection, hasWater) {
  /** @param {string} move */
  const parts = (move) => tradeParts(play.session, play.draft.preview(move), hasWater);
  return {
    title: t("page.cacao.trade_title"),
    hint: spoken(selection, (move) => listed(parts(move))),
    picture: cause(play) ?? t("page.cacao.trade_hint"),
    choices: options(play, selection, (move) => tradePicture(parts(move))),
  };
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @returns {Prompt} */
function keeping(play, selection) {
  const { moves } = selection;
  const own = play.session.table.position.seats[moves[0].seat];
  const hasBars = moves.some(({ bars }) => bars !== own.bars);
  const hasWater = moves.some(({ water = own.water }) => water !== own.water);
  if (hasBars || hasWater) return trading(play, selection, hasWater);
  /** @param {string} move */
  function words(move) {
    const [{ cacao }, ...work] = play.draft.preview(move);
    const sales = work.filter((event) => event.type === "sell");
    const sold = sales.reduce((sum, sale) => sum + sale.workers, 0);
    const gold = sales.reduce((sum, sale) => sum + sale.amount, 0);
    if (!sold) return t("page.cacao.sell_none", { cacao });
    return t(cacao ? "page.cacao.sell" : "page.cacao.sell_all", { sold, gold, cacao });
  }
  return {
    title: t("page.cacao.keep_title"),
    hint: spoken(selection, words),
    picture: cause(play) ?? t("page.cacao.keep_hint"),
    choices: options(play, selection, (move) => html`<span>${words(move)}</span>`),
  };
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @returns {Prompt} */
function working(play, selection) {
  const title = t("page.cacao.work_title");
  if (!selection.edge) return { title, hint: `${cause(play) ?? ""} ${t("page.cacao.work_hint")}` };
  /** @param {string} move */
  function words(move) {
    const events = play.draft.preview(move);
    const [{ workers, bars, empty }] = events;
    if (selection.isAtMine) return takingWords(events);
    if (bars || (workers && bars === 0)) return saleWords(events);
    if (workers && empty) return t("page.cacao.use_empty");
    return workers ? t("page.cacao.use", { workers }) : t("page.cacao.use_none");
  }
  const [work] = play.draft.preview(selection.options[0]);
  const edge = t("page.cacao.edge", { ...work });
  /** @param {string} move */
  function label(move) {
    const events = play.draft.preview(move);
    if (selection.isAtMine) return takingPicture(events);
    return html`<span>${words(move)}</span>${"bars" in events[0] ? nothing : ownGains(events)}`;
  }
  return {
    title,
    hint: `${edge} ${spoken(selection, words)}`,
    picture: tileEffect(work.tile),
    choices: options(play, selection, label),
  };
}
