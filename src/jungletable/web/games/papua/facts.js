// Papua's boards and kinds of space. They come from the catalogue, before anything is drawn.

/** @import { PapuaFacts } from "../../client/types.js" */

export const facts = /** @type {PapuaFacts} */ ({});
