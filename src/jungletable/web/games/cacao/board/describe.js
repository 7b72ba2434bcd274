// Squares in words, for a screen reader and for anyone who taps a tile.

/** @import { NamedFrame } from "../../../table/types.js" */
/** @import { Details, Position } from "../types.js" */
import { listed, sentences, t } from "../../../ui/text/messages.js";
import { facts } from "../facts.js";
import { effectOf, gemWords } from "../modules/pieces.js";
import { splitTile } from "./module_art.js";

/** @param {string} edges */
export function edgeWords([north, east, south, west]) {
  return t("page.cacao.edges", { north, east, south, west });
}

/** A worker tile, whichever way it lies. @param {string} shape */
export const shapeName = (shape) => t(`page.cacao.shape.${shape}`);

/** A jungle tile's name, with the gems on it. @param {string} name */
export function tileWords(name) {
  const { tile, gems } = splitTile(name);
  return gems ? t("page.cacao.with_gems", { tile, gems: gemWords(gems) }) : t(`cacao.tile.${tile}`);
}

/** What a jungle tile does. @param {string} tile */
export function tileEffect(tile) {
  const { kind, amount } = facts.jungle[splitTile(tile).tile];
  return t(`page.cacao.effect.${kind}`, { amount });
}

/** @param {NamedFrame<Position, Details>} session @param {string} square @returns {{title: string, text: string}} */
export function describeSquare(session, square) {
  const { title, text } = describeTile(session, square);
  if (square !== session.frame.position.emperor) return { title, text };
  return { title, text: sentences([text, t("page.cacao.emperor_here"), effectOf("emperor")]) };
}

/** @param {NamedFrame<Position, Details>} session @param {string} square */
function describeTile(session, square) {
  const { position, details } = session.frame;
  const [tile, workers] = [position.jungle[square], position.workers[square]];
  if (workers) {
    const title = t("page.cacao.tile_of", { name: session.name(workers.seat) });
    const covered = workers.overbuilt ? ` ${t("page.cacao.overbuilt")}` : "";
    return { title, text: edgeWords(workers.edges) + covered };
  }
  if (!tile) return { title: t("page.cacao.empty"), text: "" };
  const temple = details.temples[square];
  const claims = (temple?.workers ?? []).flatMap((workers, seat) =>
    workers
      ? t("page.cacao.claim", { name: session.name(seat), workers, gold: temple.gold[seat] })
      : [],
  );
  return { title: tileWords(tile), text: `${tileEffect(tile)} ${listed(claims)}`.trim() };
}
