/** Fetches the board's code and styles, which are served gzipped. */

const LONGEST_PAUSE_MS = 8000;
// Chrome then compiles the whole file once, off the main thread. Left alone, it parses Plotly again as it runs it.
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

export async function run(address: string) {
  // `import` itself cannot be told to use the cache.
  return import(URL.createObjectURL(new Blob([COMPILE_HINT, await download(address)], { type: "text/javascript" })));
}

export async function addStyles(address: string) {
  const textContent = await (await download(address)).text();
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

/**
 * A host may give these files no lifetime and no validator, so a browser would fetch them at every visit. Their names
 * change with their contents, so a cached copy is right. If it does not unpack, it was an error page or was cut short.
 */
export async function download(address: string): Promise<Blob> {
  for (let pause = 0;; pause = Math.min(2 * pause + 250, LONGEST_PAUSE_MS)) {
    try {
      const { body } = await fetch(address, { cache: pause ? "reload" : "force-cache" });
      return await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).blob();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
