// Turns the engine's two zip archives into the three that a browser fetches. Pyodide's own Python has
// to do it, because bytecode belongs to one version. node archives.js FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder] = process.argv.slice(2);
const read = (/** @type {string} */ name) => new Uint8Array(readFileSync(join(folder, name)));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // bytecode with no columns
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(read("jungletable.zip"), "zip", { extractDir });
const split = pyodide.runPython(`
import importlib.util, io, marshal, sys, traceback, zipfile
import jungletable.worker.rpc
from jungletable.bots.registry import all_ais

all_ais()
needed = {name.partition(".")[0] for name in sys.modules}

def split(library, package):
    """What our modules import as they load, from each archive; and then all the rest."""
    results = [io.BytesIO() for _ in range(3)]
    # The first two are compressed whole afterwards, which makes them smaller.
    *firsts, later = [zipfile.ZipFile(result, "w") for result in results]
    for content, first in zip((library, package), firsts):
        source = zipfile.ZipFile(io.BytesIO(content.to_bytes()))
        for name in sorted(source.namelist()):
            data, top = source.read(name), name.partition("/")[0].removesuffix(".py")
            if name.endswith(".py"):
                # Only ours need their assertions.
                code = compile(data, name, "exec", dont_inherit=True, optimize=2 * (top != "jungletable"))
                # The header says that there is no source to compare with.
                header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                name, data = name + "c", header + marshal.dumps(code)
            if top in needed:
                first.writestr(zipfile.ZipInfo(name), data)
            else:
                later.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    for archive in (*firsts, later):
        archive.close()
    return [result.getvalue() for result in results]

split
`);
const archives = split(read("python_stdlib.zip"), read("jungletable.zip")).toJs();
for (const [index, name] of ["python_stdlib.zip", "jungletable.zip", "later.zip"].entries())
  writeFileSync(join(folder, name), archives[index]);
