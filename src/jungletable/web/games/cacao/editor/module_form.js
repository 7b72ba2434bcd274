// The editor's controls for gems, masks and a player's huts.

/** @import { Draft } from "./draft.js" */
import { counter, select, toolButton } from "../../../ui/controls.js";
import { colourName } from "../../../ui/seats.js";
import { listed, t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { mask, pieceIcon, splitTile } from "../board/module_art.js";
import { goodIcon } from "../board/tiles.js";
import { facts } from "../facts.js";
import { gemCounts, gemIcon, hutIcon, hutName, tileName } from "../modules/pieces.js";
import { GEM_MINE, MAX_COUNT, withGems } from "./draft.js";

/** @param {string} place @param {string} gems @param {(colour: string, count: number) => void} set */
function gemCounters(place, gems, set) {
  const counters = gemCounts(gems).map(([colour, count]) =>
    counter(t("page.cacao.editor.gem_at", { place, colour }), gemIcon(colour), count, (value) =>
      set(colour, Math.min(value, MAX_COUNT)),
    ),
  );
  return html`<p class="place">${place}</p><div class="counters">${counters}</div>`;
}

/** @param {Draft} draft @param {number} seat @param {() => void} changed */
export function ownGems(draft, seat, changed) {
  const village = draft.position.seats[seat];
  const { gems } = village;
  if (gems === undefined) return nothing;
  return gemCounters(t("page.stock.gems"), gems, (colour, count) => {
    village.gems = draft.moveGems(gems, colour, count);
    changed();
  });
}

/** @param {Draft} draft @param {number} seat @param {() => void} changed */
export function ownHuts(draft, seat, changed) {
  const [supply, { huts }] = [draft.position.huts, draft.position.seats[seat]];
  if (!huts) return nothing;
  const buttons = Object.keys(facts.huts).map((hut) =>
    toolButton(hutName(hut), hutIcon(hut), huts.includes(hut), () => {
      if (huts.includes(hut))
        draft.putBack(huts.splice(huts.indexOf(hut), 1)[0], undefined, supply);
      else huts.push(draft.take(hut, undefined, supply));
      changed();
    }),
  );
  const names = listed(huts.map(hutName)) || t("page.cacao.mix.none");
  return html`<p class="note">${t("page.cacao.editor.own_huts", { huts: names })}</p>
    <div class="tool-row huts">${buttons}</div>`;
}

/** @param {Draft} draft @param {() => void} changed */
export function gemSection(draft, changed) {
  const { position } = draft;
  const { jungle, display, map = [], cart = "" } = position;
  /** @param {string} place @param {number} index @param {string} name @param {(name: string) => void} set */
  function mine(place, index, name, set) {
    const { tile, gems } = splitTile(name);
    if (tile !== GEM_MINE) return nothing;
    return gemCounters(
      t(`page.cacao.editor.${place}`, { number: index + 1 }),
      gems,
      (colour, count) => {
        set(tileName({ tile, gems: draft.moveGems(gems, colour, count) }));
        changed();
      },
    );
  }
  /** @param {string} place @param {string[]} tiles */
  const faceUp = (place, tiles) =>
    tiles.map((name, index) => mine(place, index, name, (now) => tiles.splice(index, 1, now)));
  const laid = draft.mines.map((square, index) =>
    mine("laid_mine", index, jungle[square], (now) => {
      jungle[square] = now;
    }),
  );
  const inCart = gemCounters(t("page.cacao.piece.cart"), cart, (colour, count) => {
    position.cart = withGems(cart, colour, count);
    changed();
  });
  return html`<details>
    <summary>${goodIcon("gems")}${t("page.cacao.gems_and_masks")}</summary>
    <p class="note">${t("page.cacao.editor.gems_note")}</p>
    ${laid}${faceUp("display_mine", display)}${faceUp("map_mine", map)}${inCart}
    <p class="place">${t("page.cacao.part.masks")}</p>
    ${masks(draft, changed)}
  </details>`;
}

/** Each mask of the box, with who has it. @param {Draft} draft @param {() => void} changed */
function masks(draft, changed) {
  const { players, seats, masks: supply = [] } = draft.position;
  const holders = [
    ...seats.map((seat, number) => ({
      name: colourName(number),
      list: seat.masks ?? [],
      isSeat: true,
    })),
    { name: t("page.cacao.editor.mask_free"), list: supply, isSeat: false },
    { name: t("page.cacao.editor.mask_out"), list: [...facts.masks[players]], isSeat: false },
  ];
  const choices = holders.map(({ name }, index) => [String(index), name]);
  const unshown = holders.map(({ list }) => [...list]);
  return facts.masks[players].map((worth, index) => {
    const holder = unshown.findIndex((list) => list.includes(worth));
    unshown[holder].splice(unshown[holder].indexOf(worth), 1);
    /** @param {string} chosen */
    function give(chosen) {
      const [from, to] = [holders[holder], holders[Number(chosen)]];
      from.list.splice(from.list.indexOf(worth), 1);
      to.list.push(worth);
      to.list.sort((a, b) => a - b);
      for (const colour of facts.gem_colours)
        draft.moveGems(from.isSeat ? colour : "", colour, Number(to.isSeat));
      changed();
    }
    const label = t("page.cacao.editor.mask", { number: index + 1, worth });
    return html`<div class="slot">${pieceIcon(mask(worth))}${select(label, choices, String(holder), give)}</div>`;
  });
}
