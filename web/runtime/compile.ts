/** Runs `archives.py` on Pyodide, since only the browser's Python can compile for it. `lab/board/compiling.py` runs this. */

import { loadPyodide } from "pyodide";

const OWN_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];

// Bytecode that knows its lines, and not its columns, is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", Deno.cwd());
pyodide.runPython(Deno.readTextFileSync(new URL("archives.py", import.meta.url)));
const write = pyodide.globals.get("write_archive");

for (const name of Deno.args) {
  if (OWN_FILES.includes(name)) Deno.copyFileSync(new URL(import.meta.resolve(`pyodide/${name}`)), `dist/${name}`);
  else write(name);
}
