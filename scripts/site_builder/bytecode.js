// Turns the Python files in zip archives into bytecode, in place. Pyodide's own Python has to do
// it, because bytecode belongs to one version. It halves the time that the engine takes to start.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const convert = pyodide.runPython(`
import importlib.util, io, marshal, zipfile

def convert(content):
    result = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(content.to_bytes()))
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as target:
        for name in sorted(source.namelist()):
            data = source.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=0)
                # The header says that there is no source to compare with.
                header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                name, data = name + "c", header + marshal.dumps(code)
            target.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()

convert
`);
for (const file of process.argv.slice(2)) {
  writeFileSync(file, convert(new Uint8Array(readFileSync(file))).toJs());
}
