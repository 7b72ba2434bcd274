// What the dock shows in Cacao: the hand, the display, and the question of the moment.

/** @import { Prompt } from "../shell/types.js" */
/** @import { CacaoPlay } from "./play.js" */
import { button, once } from "../shell/controls.js";
import { upTo } from "../shell/geometry.js";
import { t } from "../shell/text.js";
import { html, svg } from "../vendor/lit.js";
import { Laying, Working } from "./choice.js";
import { edgeWords, tileEffect } from "./describe.js";
import { gainPicture, gainWords, ownGains } from "./gains.js";
import { openStandings } from "./standings.js";
import { hiddenTile, jungleTile, tileIcon, workerTile } from "./tiles.js";

/** @param {CacaoPlay} play @returns {Prompt} */
export function prompt(play) {
  const { choice } = play;
  if (choice instanceof Laying)
    return choice.isFilling ? filling(play, choice) : placing(play, choice);
  if (choice instanceof Working)
    return choice.isManual ? working(play, choice) : keeping(play, choice);
  return { title: t("page.cacao.waiting") };
}

/** @param {CacaoPlay} play @param {string} label @param {boolean} disabled */
const confirmButton = (play, label, disabled) =>
  button(
    label,
    once(() => play.confirm()),
    { primary: true, icon: "check", name: "confirm", disabled },
  );

/** @param {CacaoPlay} play @param {Laying} choice @returns {Prompt} */
function placing(play, choice) {
  const { session } = play;
  const { square, move, tile } = choice;
  const isOverbuild = move?.startsWith("overbuild");
  const label = isOverbuild ? t("page.cacao.overbuild") : t("page.cacao.place");
  const actions = html`
    ${button(t("page.cancel"), () => play.cancel(), { name: "cancel", disabled: !move })}
    ${button(t("page.cacao.turn"), () => play.turn(1), { icon: "turn", name: "turn" })}
    ${confirmButton(play, label, !move)}`;
  if (!move) {
    const hint = choice.canOverbuild ? t("page.cacao.overbuild_hint") : t("page.cacao.place_hint");
    return { title: t("page.cacao.place_title"), hint, actions };
  }
  const events = play.preview(move);
  const count = events.filter((event) => event.type === "open").length;
  const opens = count ? t("page.cacao.opens", { count }) : "";
  return {
    title: isOverbuild ? t("page.cacao.overbuild_title") : t("page.cacao.confirm_title"),
    hint: `${square}: ${edgeWords(tile)} ${gainWords(session, events)} ${opens}`,
    picture: html`${gainPicture(session, events)} <span>${opens}</span>`,
    actions,
  };
}

/** @param {CacaoPlay} play @param {Laying} choice @returns {Prompt} */
function filling(play, choice) {
  const { square, move, tile, tiles, targets } = choice;
  const events = play.preview(move);
  const canSwap = new Set(tiles).size > 1;
  const more = targets.length > 1 ? t("page.cacao.more_squares") : tileEffect(tile);
  return {
    title: t("page.cacao.fill_title"),
    hint: `${square}: ${t(`cacao.tile.${tile}`)}. ${gainWords(play.session, events)} ${more}`,
    picture: html`${gainPicture(play.session, events)} <span>${more}</span>`,
    actions: html`
      ${button(t("page.cacao.swap"), () => play.turn(1), { name: "turn", disabled: !canSwap })}
      ${confirmButton(play, t("page.cacao.fill"), false)}`,
  };
}

/** @param {CacaoPlay} play @param {string[]} moves @param {(move: string) => unknown} label */
const options = (play, moves, label) =>
  moves.map(
    (move, index) => html`
      <button type="button" class="button option ${index ? "" : "primary"}" data-action="option"
        @click=${once(() => play.session.send(move))}><kbd aria-hidden="true">${index + 1}</kbd>
        ${label(move)}</button>`,
  );

/** @param {CacaoPlay} play @param {Working} choice @returns {Prompt} */
function keeping(play, choice) {
  /** @param {string} move */
  function words(move) {
    const [{ cacao }, ...work] = play.preview(move);
    const sales = work.filter((event) => event.type === "sell");
    const sold = sales.reduce((sum, sale) => sum + sale.workers, 0);
    const gold = sales.reduce((sum, sale) => sum + sale.amount, 0);
    return sold
      ? t("page.cacao.sell", { sold, gold, cacao })
      : t("page.cacao.sell_none", { cacao });
  }
  return {
    title: t("page.cacao.keep_title"),
    hint: choice.options.map((move, index) => `${index + 1}: ${words(move)}.`).join(" "),
    picture: t("page.cacao.keep_hint"),
    choices: options(play, choice.options, (move) => html`<span>${words(move)}</span>`),
  };
}

/** @param {CacaoPlay} play @param {Working} choice @returns {Prompt} */
function working(play, choice) {
  const title = t("page.cacao.work_title");
  if (!choice.edge) return { title, hint: t("page.cacao.work_hint") };
  /** @param {string} move */
  function words(move) {
    const [{ workers }] = play.preview(move);
    return workers ? t("page.cacao.use", { workers }) : t("page.cacao.use_none");
  }
  const [work] = play.preview(choice.options[0]);
  const edge = t("page.cacao.edge", { ...work });
  const offers = choice.options.map((move, index) => `${index + 1}: ${words(move)}.`);
  /** @param {string} move */
  const label = (move) => html`<span>${words(move)}</span>${ownGains(play.preview(move))}`;
  return {
    title,
    hint: `${edge} ${offers.join(" ")}`,
    picture: tileEffect(work.tile),
    choices: options(play, choice.options, label),
  };
}

/** @param {CacaoPlay} play @param {number} index @param {unknown} tile @param {string} label
 * @param {Laying | undefined} choice is given when this tile can be picked */
function tileButton(play, index, tile, label, choice) {
  if (!choice)
    return html`<span role="img" aria-label=${label} title=${label}>${tileIcon(tile)}</span>`;
  return html`
    <button type="button" data-tile=${index} aria-label=${label} aria-pressed=${choice.picked === index}
      @click=${() => play.pick(index)}
      @wheel=${(/** @type {WheelEvent} */ event) => play.wheelOverHand(event, index)}>${tileIcon(tile)}</button>`;
}

/** @param {CacaoPlay} play @param {Laying | undefined} choice */
function hand(play, choice) {
  const { session } = play;
  const { seats, turn } = session.frame.position;
  const seat = session.viewer ?? turn;
  const own = seats[seat];
  if (session.viewer === null || !own.hand) {
    const size = own.hand_size ?? own.hand?.length ?? 0;
    return upTo(size).map(() => html`<span>${tileIcon(hiddenTile(seat))}</span>`);
  }
  return (choice?.tiles ?? own.hand).map((edges, index) =>
    tileButton(play, index, workerTile({ seat, edges }), edgeWords(edges), choice),
  );
}

/** @param {CacaoPlay} play */
export function tray(play) {
  const { session } = play;
  const choice = play.choice instanceof Laying ? play.choice : undefined;
  const { display, pile } = session.frame.position;
  const [placer, filler] = choice?.isFilling ? [undefined, choice] : [choice, undefined];
  const shown = display.map((tile, index) =>
    tileButton(play, index, jungleTile(tile), t(`cacao.tile.${tile}`), filler),
  );
  const heap = svg`<g opacity=${pile.length ? 1 : 0.55}>${jungleTile("back")}</g>
    <text y="16" font-size="46" fill="#fff6e4">${pile.length}</text>`;
  const about = `${t("page.cacao.pile", { count: pile.length })} · ${t("page.cacao.standings")}`;
  return html`
    <div class="rack hand ${filler ? "idle" : ""}" role="group" aria-labelledby="hand-title">
      <small id="hand-title">${t("page.cacao.hand")}</small>${hand(play, placer)}
    </div>
    <div class="rack supply ${filler ? "asked" : ""}" role="group" aria-labelledby="supply-title">
      <small id="supply-title">${t("page.cacao.display")}</small>
      ${shown}${upTo(2 - display.length).map(() => html`<span class="gap"></span>`)}
      <button type="button" data-action="standings" aria-label=${about} title=${about}
        @click=${() => openStandings(session)}>${tileIcon(heap)}</button>
    </div>`;
}
