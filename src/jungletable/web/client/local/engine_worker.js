// Runs in a Web Worker: downloads Pyodide and the Python package, then answers calls.

/** @import { Files } from "./python.js" */
import { isWebKitBefore } from "../device.js";
import { download } from "./download.js";
import { isGzipped, isUnpacked, unpack } from "./gzipped.js";
import { filesIn, Python, PythonError } from "./python.js";

/** Set by `scripts/site`: the size of each file in the folder `engine`. @type {Record<string, number>} */
// @ts-expect-error
const SIZES = ENGINE_FILES;
const RUNTIME = ["pyodide.asm.mjs.data", "pyodide.asm.wasm.data", "libraries.data"];
const PACKAGE = "package.data";
const TOTAL = [...RUNTIME, PACKAGE].reduce((sum, name) => sum + SIZES[name], 0);
const NETWORK = "jungletable/bots/nn/network";
const RETRY_DELAY = 2000; // ms
let arrived = 0;

/** @param {string} name */
const addressOf = (name) => new URL(`engine/${name}`, import.meta.url);

/** @param {number} bytes */
function showProgress(bytes) {
  const [before, now] = [arrived, arrived + bytes].map((one) => Math.floor((100 * one) / TOTAL));
  arrived += bytes;
  if (now > before) postMessage({ state: "loading", progress: now / 100 });
}

/** @param {string} name @param {(bytes: number) => void} [count] */
async function fetchFile(name, count) {
  const response = await download(addressOf(name), count);
  if (isUnpacked(response)) {
    count?.(SIZES[name]);
    return response;
  }
  const file = await response.blob();
  if (file.size !== SIZES[name]) throw new Error(`${name} is incomplete`); // or it is an error page
  return isGzipped(name) ? unpack(name, file) : new Response(file);
}

/** Only a response from the service worker has an address. @param {Response} file */
const isSaved = (file) => Boolean(file.url);

/** @param {Response} script */
const importScript = async (script) =>
  import(isSaved(script) ? script.url : URL.createObjectURL(await script.blob()));

/** @param {Response} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** Python calls C functions through a small module that uses wasm-gc, which crashes iPhones and
 * iPads before version 26. Where that module does not compile, it calls through JavaScript. */
function refuseWasmGc() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const compiled = new Module(bytes);
      if (Module.exports(compiled).some(({ name }) => name === "trampoline_call"))
        throw new WebAssembly.CompileError("wasm-gc is not safe here");
      return compiled;
    },
  });
}

/** Before 17.2, WebKit miscompiles SIMD. It does so only in code that has run for a while, so no
 * check at the start would show it. @param {Files} files @returns {Files} */
function withOneNetworkKernel(files) {
  const kernels = [`${NETWORK}.so`, `${NETWORK}.simd`];
  const [chosen, other] = isWebKitBefore(17, 2) ? kernels : [...kernels].reverse();
  return files
    .filter(([name]) => name !== other)
    .map(([name, content]) => [name === chosen ? `${NETWORK}.so` : name, content]);
}

/** Tries until it arrives, as a call has no other way to an answer.
 * @param {string} name @returns {Promise<Files>} */
async function fetchLate(name) {
  for (;;) {
    try {
      const content = await bytesOf(await fetchFile(name));
      postMessage({ isStalled: false });
      return isGzipped(name) ? filesIn(content) : [[name, content]];
    } catch {
      postMessage({ isStalled: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}

/** @param {Python} python */
function answerCalls(python) {
  const call = python.function("jungletable.worker.rpc", "call");
  /** Several calls may wait for one file. @type {Record<string, Promise<void>>} */
  const late = {};
  self.onmessage = async ({ data: { id, method, values, language } }) => {
    try {
      let result = call(method, values, language);
      for (const fetched = new Set(); result in SIZES; result = call(method, values, language)) {
        if (fetched.has(result)) throw new PythonError(`${result} does not help`);
        fetched.add(result);
        late[result] ??= fetchLate(result).then((files) => python.write(files));
        await late[result];
      }
      postMessage({ id, result });
    } catch (error) {
      const isRaised = error instanceof PythonError;
      const fault = `${method} failed: ${isRaised ? error.message : error}`;
      postMessage({ id, result: JSON.stringify({ fault }) });
      if (!isRaised) postMessage({ state: "failed" }); // Python was cut off halfway
    }
  };
}

/** @param {Response} script @param {Response} wasm @param {Response} libraries */
async function startPython(script, wasm, libraries) {
  const [runtime, compiled, archive] = await Promise.all([
    importScript(script),
    WebAssembly.compileStreaming(wasm),
    bytesOf(libraries),
  ]);
  if (isWebKitBefore(26, 0)) refuseWasmGc();
  const python = await Python.start(runtime.default, compiled, filesIn(archive));
  python.import("preload");
  return python;
}

async function start() {
  let failure = "failed";
  try {
    const [script, wasm, libraries] = await Promise.all(
      RUNTIME.map((name) => fetchFile(name, showProgress)),
    );
    // Our package arrives while Python starts.
    const starting = startPython(script, wasm, libraries);
    starting.catch(() => {});
    const files = filesIn(await bytesOf(await fetchFile(PACKAGE, showProgress)));
    // Into the browser's cache, while the package is imported.
    if (!isSaved(script)) download(addressOf("later.data")).catch(() => {});
    failure = "unsupported";
    const python = await starting;
    python.write(withOneNetworkKernel(files));
    answerCalls(python);
    postMessage({ state: "ready" });
  } catch (error) {
    if (failure === "unsupported") console.error(String(error));
    postMessage({ state: failure });
  }
}

start();
