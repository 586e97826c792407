/** Starts Python from the runtime's files, with no network, and with no blobs, which WebKit denies to the sandbox. */

import type { loadPyodide, PyodideInterface } from "pyodide";
import { unpack } from "../runtime.ts";

/** Pyodide installs nothing itself, but wants a list of what it could. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });
/** Pyodide wants an address from which to fetch two of its files. None is ever asked for them. */
const NOWHERE = "file:///";

export async function startPython(files: Record<string, Blob | ArrayBuffer>): Promise<PyodideInterface> {
  const paths = Object.keys(files).filter((role) => role.startsWith("app/"));
  const archives = ["packages.zip", "app.zip"].filter((role) => role in files);
  const contents = Promise.all([...archives, ...paths].map((role) => unpack(files[role]).arrayBuffer()));
  const load = async (role: string) => {
    const source = `${await unpack(files[role]).text()}\n//# sourceURL=${role}`;
    return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  };
  const [loader, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);

  const { fetch } = globalThis;
  globalThis.fetch = (address) =>
    Promise.resolve(unpack(files[String(address).slice(NOWHERE.length)], "application/wasm"));
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    createPyodideModule: module.default,
    indexURL: NOWHERE,
    stdLibURL: `${NOWHERE}stdlib.zip`,
    lockFileContents: NO_PACKAGES,
    env: { PYTHONPATH: "/app", PYTHONOPTIMIZE: "2" }, // as in `web/runtime/archives.py`
  }).finally(() => (globalThis.fetch = fetch));

  const others = await contents;
  for (const archive of others.splice(0, archives.length)) python.unpackArchive(archive, "zip", { extractDir: "/app" });
  for (const [index, path] of paths.entries()) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, new Uint8Array(others[index]));
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}
