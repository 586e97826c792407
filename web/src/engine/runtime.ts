/** The files with which a browser runs Python. `lab/board/assets.py` lists them. */

import { localStore } from "../storage/store.ts";

/**
 * By their roles: `worker.js`, `sandbox.js`, Pyodide's three own files, `stdlib.zip`, `packages.zip` and `app.zip`. A
 * role that starts with `app/` is the path of a file that Python reads. Each is gzipped.
 */
export type Runtime = Record<string, Blob>;
type Names = Record<string, string>;

const LAST_LIST = "runtime";
const BUILDING_MS = 2000;
const GZIP = "31,139";

export async function newEngineWorker(runtime: Runtime): Promise<Worker> {
  const script = await unpack(runtime["worker.js"], "text/javascript").blob();
  const worker = new Worker(URL.createObjectURL(script), { type: "module" });
  worker.postMessage({ runtime });
  return worker;
}

/**
 * `list` is the address of the files' names. It is empty if the server could not build them, and null while it builds
 * them, which can take minutes after it wakes. The browser's cache may then have those that went with this board.
 */
export async function downloadRuntime(list: URL): Promise<Runtime> {
  const names: Names | null = await (await fetch(list, { cache: "no-store" })).json();
  if (names) {
    if (!names["worker.js"]) throw new Error("The server could not build it.");
    localStore.write(LAST_LIST, [list.href, names]);
    return downloadAll(names, list);
  }
  const [lastList, lastNames = {}] = localStore.read<[string, Names]>(LAST_LIST) ?? [];
  const cached = lastList === list.href && await downloadAll(lastNames, list).catch(() => null);
  return cached || new Promise((resolve) => setTimeout(() => resolve(downloadRuntime(list)), BUILDING_MS));
}

async function downloadAll(names: Names, list: URL): Promise<Runtime> {
  const files = Object.entries(names).map(async ([role, name]) => [role, await download(new URL(name, list))]);
  return Object.fromEntries(await Promise.all(files));
}

/** A file's name changes with its contents, so any cached copy is right, unless it is an error page. */
async function download(address: URL): Promise<Blob> {
  for (const cache of ["force-cache", "reload"] as const) {
    const file = await (await fetch(address, { cache, priority: "low" })).blob();
    if (String(new Uint8Array(await file.slice(0, 2).arrayBuffer())) === GZIP) return file;
  }
  throw new Error(`${address} is not there.`);
}

export function unpack(file: Blob | ArrayBuffer, type = ""): Response {
  return new Response(new Response(file).body!.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
}
