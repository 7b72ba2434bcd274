// Pyodide's build of CPython, driven through CPython's own C API. Pyodide's loader would go on to
// set up a bridge to JavaScript and an event loop, which double the start and are not needed to
// pass texts. `scripts/site_builder/archives.js` runs this too.

const LIBRARY = "/library";

/** @typedef {[name: string, content: Uint8Array][]} Files */

/** An exception in Python. It has only the type's name, because its text may name a secret tile. */
export class PythonError extends Error {}

/** Reads what `scripts/site_builder/archives.py` writes, without copying it.
 * @param {Uint8Array} archive @returns {Files} */
export function filesIn(archive) {
  let end = archive.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return Object.entries(sizes).map(([name, size]) => {
    end += size;
    return [name, archive.subarray(end - size, end)];
  });
}

export class Python {
  /** @param {any} runtime an Emscripten module */
  constructor(runtime) {
    this.runtime = runtime;
  }

  /** @param {(settings: object) => Promise<any>} createRuntime from `pyodide.asm.mjs`
   * @param {WebAssembly.Module} compiled @param {Files} files */
  static async start(createRuntime, compiled, files) {
    const runtime = await new Promise((resolve, reject) =>
      createRuntime({
        API: { config: {}, runtimeEnv: {} },
        arguments: ["-S", "-B", "-X", "no_debug_ranges"],
        preRun: [
          (/** @type {any} */ early) =>
            Object.assign(early.ENV, { PYTHONHOME: "/", PYTHONPATH: LIBRARY }),
          (/** @type {any} */ early) => new Python(early).write(files),
        ],
        /** @param {any} imports @param {(...made: unknown[]) => void} done */
        instantiateWasm(imports, done) {
          // Only the bridge calls these.
          Object.assign(imports.env, { Jsv_GetError_import() {}, JsvError_Check() {} });
          WebAssembly.instantiate(compiled, imports)
            .then((made) => done(made, compiled))
            .catch(reject);
        },
      }).then(resolve, reject),
    );
    // For each kernel that it loads, Emscripten checks every symbol that this table owns.
    const { GOT } = runtime;
    Object.setPrototypeOf(GOT, { ...GOT });
    for (const symbol of Object.keys(GOT)) delete GOT[symbol];
    return new Python(runtime);
  }

  /** @param {Files} files by their names from `LIBRARY` */
  write(files) {
    for (const [name, content] of files) {
      const path = `${LIBRARY}/${name}`;
      this.runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.runtime.FS.writeFile(path, content, { canOwn: true });
    }
  }

  /** @param {string} module */
  import(module) {
    const c = this.runtime;
    c._PyGC_Disable(); // an import makes no garbage
    const imported = this.#checked(c._PyImport_Import(this.#toPython(module)));
    c._PyGC_Enable();
    return imported;
  }

  /** A function that takes texts and returns one.
   * @param {string} module @param {string} name @returns {(...texts: string[]) => string} */
  function(module, name) {
    const c = this.runtime;
    const callable = this.#checked(c._PyObject_GetAttr(this.import(module), this.#toPython(name)));
    return (...texts) => {
      const given = c._PyTuple_New(texts.length);
      for (const [at, text] of texts.entries()) c._PyTuple_SetItem(given, at, this.#toPython(text));
      const result = c._PyObject_CallObject(callable, given);
      c._Py_DecRef(given);
      return this.#fromPython(this.#checked(result));
    };
  }

  /** @param {string} text @returns {number} */
  #toPython(text) {
    const bytes = this.runtime.stringToNewUTF8(text);
    const made = this.runtime._PyUnicode_FromString(bytes);
    this.runtime._free(bytes);
    return this.#checked(made);
  }

  /** It takes the reference over. @param {number} object @returns {string} */
  #fromPython(object) {
    const text = this.runtime.UTF8ToString(this.runtime._PyUnicode_AsUTF8(object));
    this.runtime._Py_DecRef(object);
    return text;
  }

  /** @param {number} object */
  #checked(object) {
    if (object) return object;
    const c = this.runtime;
    const error = c._PyErr_GetRaisedException();
    const type = c._PyObject_Type(error);
    const name = this.#fromPython(c._PyType_GetName(type));
    for (const one of [type, error]) c._Py_DecRef(one);
    throw new PythonError(name);
  }
}
