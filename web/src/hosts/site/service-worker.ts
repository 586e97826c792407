/** Answers from the copy that `copy.ts` keeps, so that the site needs no network. Only the list is always asked for. */

import { cacheName, LIST } from "./site.ts";

type FetchEvent = { request: Request; respondWith(response: Promise<Response>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: FetchEvent) => unknown): void;
};

/** A network that is slower than this counts as absent. */
const PATIENCE_MS = 3000;
const root = self.registration.scope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
self.addEventListener("fetch", (event) => {
  const { method, url, cache } = event.request;
  // With no-store, `copy.ts` is asking for a newer page than the one that is kept.
  const isForCopy = cache === "no-store" && !url.startsWith(`${root}files/`);
  if (method === "GET" && url.startsWith(root) && !isForCopy) event.respondWith(answer(event.request));
});

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, { cacheName: cacheName(root), ignoreSearch: true }).catch(() => {});
  if (!kept) return fetch(request);
  if (request.url !== root + LIST) return kept;
  return Promise.race([latest(request, kept), new Promise<Response>((give) => setTimeout(give, PATIENCE_MS, kept))]);
}

async function latest(request: Request, kept: Response): Promise<Response> {
  const response = await fetch(request).catch(() => kept);
  return response.ok || response.status === 404 ? response : kept;
}
