// What setting up, playing and teaching Cacao need, and the first page does not.

export { diagram } from "../board/diagram.js";
export { legend } from "../board/legend.js";
export { fromSketch, toSketch } from "../board/sketch.js";
export { CacaoEntry } from "../entry/entry.js";
export { isCorrectable, startEntry } from "../entry/selection.js";
export { boxPicker, moduleIcon, modulePicker } from "../setup/module_picker.js";
export { options } from "../setup/options.js";
export { logEvents } from "./log.js";
export { CacaoPlay } from "./play.js";
export { startSelection } from "./selection.js";
export { deedWords, roundOf } from "./turn_line.js";
