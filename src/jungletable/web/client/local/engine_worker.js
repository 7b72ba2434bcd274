// Runs in a Web Worker: downloads Pyodide and the Python package, then answers calls.

import { isWebKitBefore } from "../device.js";
import { download } from "./download.js";

/** Set by `scripts/site`: the size of each large file in the folder `engine` that Python needs to
 * start, the size of each network's file there, and Pyodide's lock file.
 * @type {{sizes: Record<string, number>, networks: Record<string, number>, lock: string}} */
// @ts-expect-error
const { sizes, networks, lock } = ENGINE;
const FOLDER = new URL("engine/", import.meta.url).href;
const RETRY_DELAY = 2000; // ms

/** @param {Record<string, number>} sizes @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, Blob>>} the files, by their address */
async function downloadAll(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [arrived, percent] = [0, 0];
  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    if (Math.floor((100 * arrived) / total) === percent) return;
    percent = Math.floor((100 * arrived) / total);
    onProgress(percent / 100);
  }
  /** @param {[string, number]} file @returns {Promise<[string, Blob]>} */
  async function one([name, size]) {
    const file = await download(FOLDER + name, count);
    if (file.size !== size) throw new Error(`${name} is incomplete`); // or it is an error page
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip";
    return [FOLDER + name, new Blob([file], { type })];
  }
  return new Map(await Promise.all(Object.entries(sizes).map(one)));
}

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

/** @param {Map<string, Blob>} files @param {any} loader Pyodide's module
 * @param {unknown} createPyodideModule its runtime */
async function startPython(files, loader, createPyodideModule) {
  // Pyodide fetches its files by itself, and only logs it if the browser cannot compile them.
  globalThis.fetch = async (address) => new Response(files.get(String(address)));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      postMessage({ state: "unsupported" });
      throw error;
    });
  if (isWebKitBefore(26, 0)) refuseWasmGc();
  const python = await loader.loadPyodide({
    indexURL: FOLDER,
    lockFileContents: lock,
    createPyodideModule,
  });
  const archive = await files.get(`${FOLDER}jungletable.zip`)?.arrayBuffer();
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(archive, "zip", { extractDir });
  files.clear();
  // Before 17.2, WebKit miscompiles SIMD. It does so only in code that has run for a while, so no
  // check at the start would show it.
  if (!isWebKitBefore(17, 2)) {
    const network = `${extractDir}/jungletable/bots/nn/network`;
    python.FS.rename(`${network}.simd`, `${network}.so`);
  }
  return {
    call: python.pyimport("jungletable.worker.rpc").call,
    /** @param {string} name @param {Uint8Array} content */
    write(name, content) {
      python.FS.mkdirTree(`${extractDir}/${name.slice(0, name.lastIndexOf("/"))}`);
      python.FS.writeFile(`${extractDir}/${name}`, content);
    },
  };
}

/** Tries until it arrives, as a call has no other way to an answer. @param {string} name */
async function downloadNetwork(name) {
  for (;;) {
    try {
      const [file] = (await downloadAll({ [name]: networks[name] }, () => {})).values();
      postMessage({ isStalled: false });
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      postMessage({ isStalled: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}

/** @param {Awaited<ReturnType<typeof startPython>>} python */
function answerCalls({ call, write }) {
  self.onmessage = async ({ data: { id, method, values, language } }) => {
    try {
      let result = call(method, values, language);
      if (result in networks) {
        write(result, await downloadNetwork(result));
        result = call(method, values, language);
      }
      postMessage({ id, result });
    } catch (error) {
      // Only the error's type, because its text may name a secret tile.
      const fault = `${method} failed: ${/** @type {any} */ (error).type ?? error}`;
      postMessage({ id, result: JSON.stringify({ fault }) });
    }
  };
}

async function start() {
  let failure = "failed";
  try {
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(FOLDER + name));
    const coming = downloadAll(sizes, (progress) => postMessage({ state: "loading", progress }));
    const [files, loader, runtime] = await Promise.all([coming, ...scripts]);
    failure = "unsupported";
    answerCalls(await startPython(files, loader, runtime.default));
    postMessage({ state: "ready" });
  } catch (error) {
    // A script that cannot be parsed has arrived, but is too new for this browser.
    const state = error instanceof SyntaxError ? "unsupported" : failure;
    if (state === "unsupported") console.error(String(error));
    postMessage({ state });
  }
}

start();
