// What the prompt panel asks in Cacao, and its buttons.

/** @import { Prompt } from "../../../table/types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { button } from "../../../ui/controls.js";
import { brief } from "../../../ui/seats.js";
import { t } from "../../../ui/text/messages.js";
import { html } from "../../../vendor/lit.js";
import { edgeWords, tileEffect } from "../board/describe.js";
import { gainPicture, gainWords, ownGains } from "./gains.js";
import { TileSelection, WorkSelection } from "./selection.js";

/** @param {CacaoPlay} play @returns {Prompt} */
export function prompt(play) {
  const { selection } = play;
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
    const hint = selection.overbuilds.size
      ? t("page.cacao.overbuild_hint")
      : t("page.cacao.place_hint");
    return { title: t("page.cacao.place_title"), hint, actions };
  }
  const events = play.draft.preview(move);
  const count = events.filter((event) => event.type === "open").length;
  const opens = count ? t("page.cacao.opens", { count }) : "";
  return {
    title: isOverbuild ? t("page.cacao.overbuild_title") : t("page.cacao.confirm_title"),
    hint: `${square}: ${edgeWords(tile)} ${gainWords(session, events)} ${opens}`,
    picture: html`${gainPicture(session, events)} <span>${opens || t("page.cacao.turn_hint")}</span>`,
    actions,
  };
}

/** @param {CacaoPlay} play @param {TileSelection} selection @returns {Prompt} */
function filling(play, selection) {
  const { square, move, tile, tiles, targets } = selection;
  const events = play.draft.preview(move);
  const canSwap = new Set(tiles).size > 1;
  const more = targets.length > 1 ? t("page.cacao.more_squares") : tileEffect(tile);
  return {
    title: t("page.cacao.fill_title"),
    hint: `${square}: ${t(`cacao.tile.${tile}`)}. ${gainWords(play.session, events)} ${more}`,
    picture: html`${gainPicture(play.session, events)} <span>${more}</span>`,
    actions: html`
      ${button(t("page.cacao.swap"), () => play.turn(1), { name: "turn", repeats: true, disabled: !canSwap })}
      ${confirmButton(play, t("page.cacao.fill"), false)}`,
  };
}

/** @param {CacaoPlay} play @param {string[]} moves @param {(move: string) => unknown} label */
const options = (play, moves, label) =>
  moves.map(
    (move, index) => html`
      <button type="button" class="button option ${move === play.selection?.move ? "primary" : ""}" data-action="option"
        @click=${() => play.draft.confirm(move)}><kbd aria-hidden="true">${index + 1}</kbd>
        ${label(move)}</button>`,
  );

/** Why a player is asked in someone else's turn. @param {CacaoPlay} play */
function cause({ session }) {
  const { position, seat } = session.table;
  if (position.turn === seat) return undefined;
  return t("page.cacao.rivals_turn", { name: brief(session.name(position.turn)) });
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @returns {Prompt} */
function keeping(play, selection) {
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
    hint: selection.options.map((move, index) => `${index + 1}: ${words(move)}.`).join(" "),
    picture: cause(play) ?? t("page.cacao.keep_hint"),
    choices: options(play, selection.options, (move) => html`<span>${words(move)}</span>`),
  };
}

/** @param {CacaoPlay} play @param {WorkSelection} selection @returns {Prompt} */
function working(play, selection) {
  const title = t("page.cacao.work_title");
  if (!selection.edge) return { title, hint: `${cause(play) ?? ""} ${t("page.cacao.work_hint")}` };
  /** @param {string} move */
  function words(move) {
    const [{ workers }] = play.draft.preview(move);
    return workers ? t("page.cacao.use", { workers }) : t("page.cacao.use_none");
  }
  const [work] = play.draft.preview(selection.options[0]);
  const edge = t("page.cacao.edge", { ...work });
  const offers = selection.options.map((move, index) => `${index + 1}: ${words(move)}.`);
  /** @param {string} move */
  const label = (move) => html`<span>${words(move)}</span>${ownGains(play.draft.preview(move))}`;
  return {
    title,
    hint: `${edge} ${offers.join(" ")}`,
    picture: tileEffect(work.tile),
    choices: options(play, selection.options, label),
  };
}
