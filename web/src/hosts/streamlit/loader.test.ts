import { deepEqual, equal } from "node:assert/strict";
import { gzipSync } from "node:zlib";

const FILES = { board: "board.gz", styles: "styles.gz", plotly: "plotly.gz" };
const CONTENTS: Record<string, string> = {
  "board.gz": "export const mount = (answer) => globalThis.tab.mounted(answer);",
  "styles.gz": "a{top:0}",
  "plotly.gz": "globalThis.tab.hasPlotly = true;",
};

const whole = (address: string) => new Response(new Uint8Array(gzipSync(CONTENTS[address])));

/** A tab whose first requests for the board's code go wrong in these ways. */
function openTab(mishaps: (() => Response)[] = []) {
  const drawn = Promise.withResolvers<void>();
  const tab = {
    hasPlotly: false,
    answers: [] as unknown[],
    styles: [] as object[],
    caches: [] as unknown[],
    reloads: 0,
    drawn: drawn.promise,
    mounted(answer: unknown) {
      tab.answers.push(tab.hasPlotly ? answer : "too soon");
      drawn.resolve();
    },
  };
  const fetch = (address: string, { cache }: RequestInit) => {
    if (address !== FILES.board) return whole(address);
    tab.caches.push(cache);
    return mishaps.shift()?.() ?? whole(address);
  };
  const document = { createElement: () => ({}), head: { append: (style: object) => tab.styles.push(style) } };
  Reflect.deleteProperty(globalThis, "boardRequested");
  for (
    const [name, value] of Object.entries({
      FILES,
      tab,
      fetch,
      document,
      location: { reload: () => tab.reloads++ },
    })
  ) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  return tab;
}

const newLoader = async () => (await import(`./loader.ts?${crypto.randomUUID()}`)).default;

Deno.test("answers wait for the code and keep their order, and later ones go at once", async () => {
  const [tab, receive] = [openTab(), await newLoader()];
  receive(1);
  receive(2);
  await tab.drawn;
  receive(3);
  deepEqual(tab.answers, [1, 2, 3]);
  deepEqual(tab.styles, [{ textContent: "a{top:0}" }]);
  deepEqual(tab.caches, ["force-cache"]);
});

Deno.test("a cached error page and a lost connection are asked for again, past the cache", async () => {
  const lost = () => {
    throw new TypeError("Failed to fetch");
  };
  const [tab, receive] = [openTab([() => new Response("Not found", { status: 404 }), lost]), await newLoader()];
  receive(1);
  await tab.drawn;
  deepEqual(tab.answers, [1]);
  deepEqual(tab.caches, ["force-cache", "reload", "reload"]);
});

Deno.test("an answer from another build reloads the page, and does not reach the old code", async () => {
  const [tab, receive, receiveNewer] = [openTab(), await newLoader(), await newLoader()];
  receive(1);
  await tab.drawn;
  receiveNewer(2);
  equal(tab.reloads, 1);
  deepEqual(tab.answers, [1]);
});
