// Gems and huts as icons and in words.

/** @import { CacaoEvent } from "../types.js" */
import { listed, t } from "../../../ui/text/messages.js";
import { gem, hut, pieceIcon } from "../board/module_art.js";
import { describeHut, describePiece } from "../board/module_words.js";
import { tileIcon } from "../board/tiles.js";
import { facts } from "../facts.js";

/** A jungle tile of a move, as a position names it. @param {Pick<CacaoEvent, "tile" | "gems">} event */
export const tileName = ({ tile, gems }) => (gems ? `${tile}-${gems}` : tile);

/** @param {string} name as for `goodIcon` */
export const effectOf = (name) =>
  name === "gems" ? t("page.cacao.gem_effect") : describePiece(name).text;

/** @param {string} colour */
export const gemIcon = (colour) => pieceIcon(gem(colour));

/** @param {string} gems */
export const gemIcons = (gems) => [...gems].map(gemIcon);

/** Every colour, also those that are missing.
 * @param {string} gems @returns {[colour: string, count: number][]} */
export const gemCounts = (gems) =>
  facts.gem_colours.map((colour) => [colour, [...gems].filter((one) => one === colour).length]);

/** @param {string} gems */
export const gemWords = (gems) =>
  listed(
    gemCounts(gems)
      .filter(([, count]) => count)
      .map(([colour, count]) => t("page.cacao.gem_count", { colour, count })),
  );

/** @param {string} name */
export const hutIcon = (name) => tileIcon(hut(name));

/** @param {string} name */
export const hutName = (name) => describeHut(name).title;

/** @param {string} name */
export const hutEffect = (name) => describeHut(name).text;

/** @param {number} cost @param {number} bonus */
export const hutWorth = (cost, bonus) => t("page.cacao.hut_worth", { cost, worth: cost + bonus });
