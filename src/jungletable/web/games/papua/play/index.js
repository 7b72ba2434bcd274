// What setting up, playing and teaching Papua need, and the first page does not.

export { ListSelection } from "../../../table/panels/entry_choices.js";
export { logEvents } from "../board/describe.js";
export { diagram, legend } from "../board/diagram.js";
export { fromSketch, toSketch } from "../board/sketch.js";
export { boardPicker } from "../board_picker.js";
export { PapuaEntry } from "./entry.js";
export { PapuaPlay } from "./play.js";
export { RunSelection } from "./selection.js";
