// What the host is asked in Cacao: the square, the tile as it lies, and what came up.

/** @import { Prompt } from "../../../table/types.js" */
/** @import { CacaoEvent } from "../types.js" */
/** @import { CacaoEntry } from "./entry.js" */
import { entryButton, entryChoices } from "../../../table/panels/entry_choices.js";
import { t } from "../../../ui/text/messages.js";
import { html, nothing } from "../../../vendor/lit.js";
import { edgeWords, tileWords } from "../board/describe.js";
import { goodIcon, jungleTile, tileIcon, workerTile } from "../board/tiles.js";
import { facts } from "../facts.js";
import { gemIcon, hutIcon, hutName, tileName } from "../modules/pieces.js";

/** @param {CacaoEvent} event */
export function entryPicture(event) {
  const { type, seat, edges, colour, hut, tile, side } = event;
  if (edges) return html`<span class="as-it-lies">${tileIcon(workerTile({ seat, edges }))}</span>`;
  if (colour) return gemIcon(colour);
  if (hut) return html`${hutIcon(hut)}<small>${hutName(hut)}</small>`;
  if (!tile || side)
    return goodIcon(type === "take" ? "gems" : type === "build" ? "huts" : "cacao");
  return html`${tileIcon(jungleTile(tileName(event)))}${type === "map" ? goodIcon("maps") : nothing}`;
}

/** @param {CacaoEvent} event */
function entryWords(event) {
  const { type, edges, colour, hut } = event;
  if (edges) return edgeWords(edges);
  if (colour) return t(`page.cacao.colour.${colour}`);
  if (hut) return hutName(hut);
  const tile = tileWords(tileName(event));
  return type === "map" ? t("page.cacao.on_map", { tile }) : tile;
}

/** What someone has to pick up for a bot. @param {CacaoEvent[]} laid */
export const tilesToLay = (laid) =>
  html`<div class="tiles-to-lay">${laid.map(
    (event) => html`<span>${entryPicture(event)}<span class="unseen">${entryWords(event)}</span>
    <small>${t(`page.cacao.taken_from.${event.type}`)}</small></span>`,
  )}</div>`;

/** @param {CacaoEntry} play @returns {Prompt} */
export function entryPrompt({ session, squares }) {
  const { legal_moves, previews } = session.table;
  const first = previews[legal_moves[0]]?.[0];
  if (!first) return { title: t("page.cacao.waiting") };
  /** @param {string[]} moves */
  const buttons = (moves) =>
    entryChoices(
      moves.map((move) => {
        const [event] = previews[move];
        return entryButton(session, move, entryWords(event), entryPicture(event));
      }),
    );
  const huts = {
    number: (session.table.position.huts?.length ?? 0) + 1,
    count: facts.hut_faces.length,
  };
  if (!squares)
    return { title: t(`page.cacao.came_up.${first.type}`, huts), choices: buttons(legal_moves) };
  if (!squares.square) return { title: t("page.cacao.which_square") };
  const choices = buttons(squares.options.map(({ move }) => move));
  if (!squares.isFilling) return { title: t("page.cacao.which_way"), choices };
  const hint = squares.targets.length > 1 ? t("page.cacao.other_square") : "";
  return { title: t("page.cacao.which_fill"), hint, choices };
}
