// Runs in a Web Worker: downloads Pyodide and the Python package, then answers calls.

/** Set by `scripts/site`: the size of each large file in the folder `engine` that Python needs to
 * start, the size of each network's file there, and Pyodide's lock file.
 * @type {{sizes: Record<string, number>, networks: Record<string, number>, lock: string}} */
// @ts-expect-error
const { sizes, networks, lock } = ENGINE;
const FOLDER = new URL("engine/", import.meta.url).href;
const MAX_SILENCE = 30_000; // ms without a byte
const RETRY_DELAY = 2000; // ms
const { fetch } = globalThis; // `startPython` replaces the global one

/** @param {Record<string, number>} sizes @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, Blob>>} the files, by their address */
async function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [arrived, percent, timer] = [0, 0, 0];
  const stopping = new AbortController();
  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => stopping.abort(), MAX_SILENCE);
  }
  /** @param {[string, number]} file @returns {Promise<[string, Blob]>} */
  async function one([name, size]) {
    const response = await fetch(FOLDER + name, { signal: stopping.signal });
    const counter = new TransformStream({
      transform(part, output) {
        expectMore();
        output.enqueue(part);
        arrived += part.length;
        if (Math.floor((100 * arrived) / total) === percent) return;
        percent = Math.floor((100 * arrived) / total);
        onProgress(percent / 100);
      },
    });
    const headers = {
      "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/zip",
    };
    const file = await new Response(response.body?.pipeThrough(counter), { headers }).blob();
    if (file.size !== size) throw new Error(`${name} is incomplete`); // or it is an error page
    return [FOLDER + name, file];
  }
  expectMore();
  return new Map(
    await Promise.all(Object.entries(sizes).map(one)).finally(() => clearTimeout(timer)),
  );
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
  const python = await loader.loadPyodide({
    indexURL: FOLDER,
    lockFileContents: lock,
    createPyodideModule,
  });
  const archive = await files.get(`${FOLDER}jungletable.zip`)?.arrayBuffer();
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(archive, "zip", { extractDir });
  files.clear();
  return {
    call: python.pyimport("jungletable.worker.rpc").call,
    /** @param {string} name @param {Uint8Array} content */
    write: (name, content) => python.FS.writeFile(`${extractDir}/${name}`, content),
  };
}

/** Tries until it arrives, as a call has no other way to an answer. @param {string} name */
async function downloadNetwork(name) {
  for (;;) {
    try {
      const [file] = (await download({ [name]: networks[name] }, () => {})).values();
      return new Uint8Array(await file.arrayBuffer());
    } catch {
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
    const coming = download(sizes, (progress) => postMessage({ state: "loading", progress }));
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
