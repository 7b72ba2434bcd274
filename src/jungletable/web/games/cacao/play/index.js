// What playing Cacao needs, and the first page does not.

export { logEvents } from "./log.js";
export { CacaoPlay } from "./play.js";
export { startSelection } from "./selection.js";
