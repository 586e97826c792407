/** Loads the board, and hands it each answer. Streamlit sends this file with every answer, so it stays small. */

type Mount = (component: unknown, runtime: string) => void;

/** `pages/frame/assets.py` writes these addresses above the bundle. They hold under any base path. */
declare const FILES: { board: string; styles: string; plotly: string; runtime: string };

const LONGEST_PAUSE_MS = 8000;
// Chrome then compiles the whole file once, off the main thread. Left alone, it parses Plotly again as it runs it.
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

let loading: Promise<Mount> | undefined;
let mount: Mount | undefined;

export default function receive(component: unknown): void {
  if (mount) return void mount(component, FILES.runtime);
  // Another loader has been here, so the server has come back with another build. The tab keeps its work.
  if (!loading && "boardRequested" in globalThis) return location.reload();
  Object.assign(globalThis, { boardRequested: true });
  loading ??= load();
  loading.then((loaded) => (mount = loaded)(component, FILES.runtime));
}

async function load(): Promise<Mount> {
  const [, board] = await Promise.all([run(FILES.plotly), run(FILES.board), addStyles(FILES.styles)]);
  return board.mount;
}

async function run(address: string) {
  // `import` itself cannot be told to use the cache.
  return import(URL.createObjectURL(new Blob([COMPILE_HINT, await download(address)], { type: "text/javascript" })));
}

async function addStyles(address: string) {
  const textContent = await (await download(address)).text();
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

/**
 * Streamlit gives these files no lifetime and no validator, so a browser would fetch them at every visit. Their names
 * change with their contents, so a cached copy is right. If it does not unpack, it was an error page or was cut short.
 */
async function download(address: string): Promise<Blob> {
  for (let pause = 0;; pause = Math.min(2 * pause + 250, LONGEST_PAUSE_MS)) {
    try {
      const { body } = await fetch(address, { cache: pause ? "reload" : "force-cache" });
      return await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).blob();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
