// Cacao's sizes and tile lists. They come from the catalogue, before anything is drawn.

/** @import { CacaoFacts } from "../../client/types.js" */

export const facts = /** @type {CacaoFacts} */ ({});
