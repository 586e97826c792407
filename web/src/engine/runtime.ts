/** The files with which a browser runs the engine. `lab/board/assets.py` lists them. */

/**
 * By their roles: `worker.js`, Pyodide's three own files, `stdlib.zip`, `packages.zip` and `app.zip`. A role that
 * starts with `app/` is the path of a file that the engine reads. Each is gzipped.
 */
export type Runtime = Record<string, Blob>;

const BUILDING_MS = 2000;
const GZIP = "31,139";

/** `list` is the address of the files' names. */
export async function newEngineWorker(list: URL): Promise<Worker> {
  const runtime = await downloadRuntime(list);
  if (!runtime["worker.js"]) throw new Error("The server could not build it.");
  const worker = new Worker(await addressOf(runtime["worker.js"]), { type: "module" });
  worker.postMessage({ runtime });
  return worker;
}

/** The list is null while the server builds the files, and empty if that failed. */
async function downloadRuntime(list: URL): Promise<Runtime> {
  const names: Record<string, string> | null = await (await fetch(list, { cache: "no-store" })).json();
  if (!names) return new Promise((resolve) => setTimeout(() => resolve(downloadRuntime(list)), BUILDING_MS));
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

export function unpack(file: Blob, type = ""): Response {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
}

export async function addressOf(file: Blob, type = "text/javascript"): Promise<string> {
  return URL.createObjectURL(await unpack(file, type).blob());
}
