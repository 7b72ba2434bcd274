// Runs `archives.py` in the engine's own Python, because bytecode belongs to one version.
// node archives.js FOLDER

import { readFileSync } from "node:fs";
import createRuntime from "pyodide/pyodide.asm.mjs";
import { Python } from "../../src/jungletable/web/client/local/python.js";

const [folder] = process.argv.slice(2);
const read = (/** @type {string} */ name) => readFileSync(new URL(import.meta.resolve(name)));
const compiled = await WebAssembly.compile(read("pyodide/pyodide.asm.wasm"));
const python = await Python.start(createRuntime, compiled, [
  ["../lib/python314.zip", read("../../node_modules/pyodide/python_stdlib.zip")],
  ["archives.py", read("./archives.py")],
]);
const { FS } = python.runtime;
FS.mkdir("/engine");
FS.mount(FS.filesystems.NODEFS, { root: folder }, "/engine");
python.function("archives", "write")("/engine");
process.exit(); // the runtime keeps a channel open
