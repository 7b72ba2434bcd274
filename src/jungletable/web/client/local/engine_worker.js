// Runs in a Web Worker: downloads Pyodide and the Python package, then answers calls.

import { isWebKitBefore } from "../device.js";
import { download } from "./download.js";

/** Set by `scripts/site`: the size of each gzipped file in the folder `engine` that Python needs to
 * start, the size of each file there that is fetched when it is needed, and Pyodide's lock file.
 * @type {{sizes: Record<string, number>, late: Record<string, number>, lock: string}} */
// @ts-expect-error
const { sizes, late, lock } = ENGINE;
const FOLDER = new URL("engine/", import.meta.url).href;
const RETRY_DELAY = 2000; // ms
const TOTAL = Object.values(sizes).reduce((sum, size) => sum + size);
/** @type {Record<string, string>} */
const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm", ".zip": "application/zip" };
let arrived = 0;

/** @param {string} name @param {number} size @param {(bytes: number) => void} [count] */
async function downloadWhole(name, size, count) {
  const file = await download(FOLDER + name, count);
  if (file.size !== size) throw new Error(`${name} is incomplete`); // or it is an error page
  return file;
}

/** @param {string} name */
async function unpacked(name) {
  const file = await downloadWhole(`${name}.data`, sizes[`${name}.data`], (bytes) => {
    const [before, now] = [arrived, arrived + bytes].map((one) => Math.floor((100 * one) / TOTAL));
    arrived += bytes;
    if (now > before) postMessage({ state: "loading", progress: now / 100 });
  });
  const headers = { "Content-Type": TYPES[name.slice(name.lastIndexOf("."))] };
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), { headers });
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

/** @param {Map<string, Response>} files @param {any} loader Pyodide's module
 * @param {unknown} createPyodideModule its runtime */
async function startPython(files, loader, createPyodideModule) {
  // Pyodide fetches its files by itself, and only logs it if the browser cannot compile them.
  globalThis.fetch = async (address) =>
    files.get(String(address).slice(FOLDER.length)) ?? Response.error();
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      postMessage({ state: "unsupported" });
      throw error;
    });
  if (isWebKitBefore(26, 0)) refuseWasmGc();
  return loader.loadPyodide({
    indexURL: FOLDER,
    lockFileContents: lock,
    createPyodideModule,
  });
}

/** @param {any} python @param {ArrayBuffer} archive */
function loadPackage(python, archive) {
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(archive, "zip", { extractDir });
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
      if (name.endsWith(".zip")) return python.unpackArchive(content, "zip", { extractDir });
      python.FS.mkdirTree(`${extractDir}/${name.slice(0, name.lastIndexOf("/"))}`);
      python.FS.writeFile(`${extractDir}/${name}`, content);
    },
  };
}

/** Tries until it arrives, as a call has no other way to an answer. @param {string} name */
async function downloadLate(name) {
  for (;;) {
    try {
      const file = await downloadWhole(name, late[name]);
      postMessage({ isStalled: false });
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      postMessage({ isStalled: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}

/** @param {ReturnType<typeof loadPackage>} python */
function answerCalls({ call, write }) {
  self.onmessage = async ({ data: { id, method, values, language } }) => {
    try {
      let result = call(method, values, language);
      for (const fetched = new Set(); result in late; result = call(method, values, language)) {
        if (fetched.has(result)) throw new Error(`${result} does not help`);
        fetched.add(result);
        write(result, await downloadLate(result));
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
    const scripts = [
      import(`${FOLDER}pyodide.js`),
      unpacked("pyodide.asm.js").then(
        async (file) => import(URL.createObjectURL(await file.blob())),
      ),
    ];
    const names = ["pyodide.asm.wasm", "python_stdlib.zip"];
    const [loader, runtime, ...files] = await Promise.all([...scripts, ...names.map(unpacked)]);
    const ours = unpacked("jungletable.zip"); // it arrives while Python starts
    ours.catch(() => {});
    failure = "unsupported";
    const python = await startPython(
      new Map(names.map((name, at) => [name, files[at]])),
      loader,
      runtime.default,
    );
    failure = "failed";
    const archive = await (await ours).arrayBuffer();
    failure = "unsupported";
    answerCalls(loadPackage(python, archive));
    postMessage({ state: "ready" });
  } catch (error) {
    // A script that cannot be parsed has arrived, but is too new for this browser.
    const state = error instanceof SyntaxError ? "unsupported" : failure;
    if (state === "unsupported") console.error(String(error));
    postMessage({ state });
  }
}

start();
