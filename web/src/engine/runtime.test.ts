// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { localStore } from "../storage/store.ts";
import { downloadRuntime, unpack } from "./runtime.ts";

localStore.detach();

/** The server gives these lists in turn. A file holds its own name, once `errorPages` have been given in its place. */
async function workerFrom(board, lists, errorPages = 0) {
  globalThis.fetch = ({ pathname }) => {
    if (pathname === "/list") return Promise.resolve(Response.json(lists.shift()));
    return Promise.resolve(new Response(errorPages-- > 0 ? "Not found" : gzipSync(pathname)));
  };
  const runtime = await downloadRuntime(new URL(`http://localhost/list?for=${board}`));
  return unpack(runtime["worker.js"]).text();
}

test("a cached error page is asked for again", async () => {
  assert.equal(await workerFrom("a", [{ "worker.js": "one" }], 1), "/one");
});

test("while a server builds, the last files serve the same board, unless they are gone", async () => {
  await workerFrom("a", [{ "worker.js": "one" }]);
  assert.equal(await workerFrom("a", [null, { "worker.js": "two" }]), "/one");
  assert.equal(await workerFrom("a", [null, { "worker.js": "two" }], 2), "/two");
  assert.equal(await workerFrom("b", [null, { "worker.js": "three" }]), "/three");
});
