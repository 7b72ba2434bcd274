// The steps that lay out a cardboard game of Cacao, each with the very pieces that it is about.

/** @import { Options } from "../../../client/types.js" */
/** @import { SetUpStep } from "../../../table/types.js" */
/** @import { Markup } from "../../../ui/types.js" */
import { fetchSetUp } from "../../../client/study.js";
import { upTo } from "../../../ui/geometry.js";
import { t } from "../../../ui/text/messages.js";
import { html } from "../../../vendor/lit.js";
import { drawBoard } from "../board/board.js";
import { shapeName } from "../board/describe.js";
import { mask, pieceIcon } from "../board/module_art.js";
import { boundsOf } from "../board/squares.js";
import { goodIcon, hiddenTile, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { gemIcon, hutIcon } from "../modules/pieces.js";

/** @typedef {{removed: Record<string, number>, added: Record<string, number>, count: number}} Changes */
/** @typedef {{jungle: Changes, workers: Changes, start: Record<string, string>, modules: string[], gems: number}} SetUp */

/** @param {Markup} picture @param {string} name @param {number} count */
const counted = (picture, name, count) =>
  html`<span title=${name}>${picture}<span class="unseen">${name}</span>×${count}</span>`;

/** @param {Record<string, number>} tiles */
const jungleTiles = (tiles) =>
  Object.entries(tiles).map(([tile, count]) =>
    counted(tileIcon(jungleTile(tile)), t(`cacao.tile.${tile}`), count),
  );

/** @param {Record<string, number>} tiles */
const workerTiles = (tiles) =>
  Object.entries(tiles).map(([edges, count]) =>
    counted(tileIcon(workerTile({ seat: 0, edges })), shapeName(edges), count),
  );

/** @param {SetUp} setUp */
function startTiles({ start, modules }) {
  const emperor = modules.includes("emperor") ? Object.keys(start).at(-1) : undefined;
  const { x, y, width, height } = boundsOf(Object.keys(start));
  return html`<svg class="laid-out" viewBox="${x} ${y} ${width} ${height}" aria-hidden="true"
    >${drawBoard({ jungle: start, workers: {}, emperor }, { temples: {} })}</svg>`;
}

/** @param {number} players @param {Options} options @returns {Promise<() => SetUpStep[]>} */
export async function checklist(players, options) {
  /** @type {SetUp} */
  const setUp = await fetchSetUp("cacao", { players, ...options });
  const { jungle, workers, start, modules, gems } = setUp;
  const has = (/** @type {string} */ module) => modules.includes(module);
  const names = Object.values(start).map((tile) => t(`cacao.tile.${tile}`));
  /** @param {string} key @param {Markup[]} pictures none if the step is not needed */
  const step = (key, pictures, values = {}) =>
    pictures.length ? [{ words: t(`page.cacao.set_up.${key}`, values), picture: pictures }] : [];
  /** @param {string} module @param {Markup[]} pictures */
  const withModule = (module, pictures) => step(module, has(module) ? pictures : []);
  const cart = () =>
    facts.gem_colours.map((colour) =>
      counted(gemIcon(colour), t(`page.cacao.colour.${colour}`), gems),
    );
  const masks = facts.masks[players].map((worth) => pieceIcon(mask(worth)));
  return () => [
    ...step(
      "villages",
      upTo(players).map((seat) => tileIcon(workerTile({ seat, edges: "1111" }))),
    ),
    ...step("workers_out", workerTiles(workers.removed)),
    ...step("workers_in", workerTiles(workers.added)),
    ...step(
      "hand",
      upTo(facts.hand_size).map(() => tileIcon(hiddenTile(0))),
      workers,
    ),
    ...step("jungle_out", jungleTiles(jungle.removed)),
    ...step("jungle_in", jungleTiles(jungle.added)),
    ...step(has("emperor") ? "start_with_emperor" : "start", [startTiles(setUp)], {
      first: names[0],
      second: names[1],
    }),
    { words: t("page.cacao.set_up.pile", { count: jungle.count - names.length }) },
    ...withModule("map", [goodIcon("maps"), goodIcon("maps")]),
    ...withModule("huts", Object.keys(facts.huts).slice(0, 3).map(hutIcon)),
    ...withModule("gems", [cart(), masks]),
    ...step(
      "supply",
      ["gold", "cacao", "sun", ...(has("chocolate") ? ["bars"] : [])].map(goodIcon),
    ),
  ];
}
