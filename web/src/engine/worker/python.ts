/** Starts Python from the runtime's files, with no network. */

import type { loadPyodide, PyodideInterface } from "pyodide";
import { addressOf, type Runtime, unpack } from "../runtime.ts";

/** Pyodide installs nothing itself, but wants a list of what it could. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

export async function startPython(files: Runtime): Promise<PyodideInterface> {
  const paths = Object.keys(files).filter((role) => role.startsWith("app/"));
  const archives = ["packages.zip", "app.zip"].filter((role) => role in files);
  const contents = Promise.all([...archives, ...paths].map((role) => unpack(files[role]).arrayBuffer()));
  const addresses = await Promise.all([
    addressOf(files["pyodide.mjs"]),
    addressOf(files["pyodide.asm.mjs"]),
    addressOf(files["pyodide.asm.wasm"], "application/wasm"),
    addressOf(files["stdlib.zip"], ""),
  ]);
  const [loader, module, wasm, stdLibURL] = addresses;
  const python = await ((await import(loader)).loadPyodide as typeof loadPyodide)({
    createPyodideModule: (await import(module)).default,
    indexURL: `${wasm}#`, // Pyodide adds the file's name, which after a # changes nothing.
    stdLibURL,
    lockFileContents: NO_PACKAGES,
    env: { PYTHONPATH: "/app", PYTHONOPTIMIZE: "2" }, // as in `web/runtime/archives.py`
  });
  addresses.forEach(URL.revokeObjectURL);

  const others = await contents;
  for (const archive of others.splice(0, archives.length)) python.unpackArchive(archive, "zip", { extractDir: "/app" });
  for (const [index, path] of paths.entries()) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, new Uint8Array(others[index]));
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}
