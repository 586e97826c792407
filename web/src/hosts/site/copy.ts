/** Keeps a whole copy of the site in the browser, from which `service-worker.ts` answers. */

import { cacheName, LIST, type Site } from "./site.ts";

/** A browser allows this only over HTTPS or on localhost, and not with site data blocked. */
export async function keepCopy(site: Site, root: URL) {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  const name = cacheName(root.href);
  // Two tabs may have two versions.
  await navigator.locks.request(name, async () => fill(await caches.open(name), site, root));
  await navigator.serviceWorker.ready;
}

/** The list goes in last and the old files go after it, so the kept list's files are all there at every moment. */
async function fill(cache: Cache, site: Site, root: URL) {
  const at = (name: string) => new URL(name, root).href;
  const kept: Site | undefined = await (await cache.match(at(LIST)))?.json();
  if (kept?.version === site.version) return;

  const pages = Object.keys(site.words.en.titles).filter(Boolean);
  const fixed = ["./", "index.html", "start.js", ...pages.map((page) => `${page}/`)];
  await Promise.all([
    ...Object.entries(site.hashes).map(async ([name, integrity]) => {
      if (await cache.match(at(name))) return;
      const response = await fetch(at(name), { integrity, cache: "force-cache" })
        .catch(() => fetch(at(name), { integrity, cache: "reload" }));
      await cache.put(at(name), response);
    }),
    ...fixed.map(async (name) => cache.put(at(name), await fetchPlain(at(name)))),
  ]);
  // With no slash a page is beside the first one, so that page's relative address suits it.
  await Promise.all(pages.map(async (page) => cache.put(at(page), (await cache.match(root))!)));
  await cache.put(at(LIST), Response.json(site));

  const wanted = new Set([LIST, ...fixed, ...pages, ...Object.keys(site.hashes)].map(at));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** A browser refuses a kept page that came by a redirect, so only the contents are kept. */
async function fetchPlain(address: string): Promise<Response> {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok) throw new Error(`${address} is not there.`);
  return new Response(await response.blob());
}
