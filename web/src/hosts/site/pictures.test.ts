import assert from "node:assert/strict";
import test from "node:test";
import { gzipSync } from "node:zlib";
import type { ViewRequest } from "../../messages.ts";
import { FirstPictures } from "./pictures.ts";

const RECORDED = { address: { page: "update", part: "triangle", card: "1" }, state: { seed: 1 } };
const file = gzipSync(`${JSON.stringify({ ...RECORDED, show: { window: [0, 5], steps: 9 }, arrays: [] })}\n`);
const pictures = new FirstPictures({
  en: { update: `data:;base64,${file.toString("base64")}`, margin: "data:,Not found" },
});

async function isAnswered(change: object) {
  const request = { kind: "view", address: { page: "update" }, language: "en", state: null, actions: [], ...change };
  return Boolean(await pictures.answer(request as ViewRequest));
}

test("a recording answers for its untouched page, by either of its addresses", async () => {
  for (const change of [{}, RECORDED, { at: 5, progress: {} }]) assert.ok(await isAnswered(change));
});

test("all else is left to the engine", async () => {
  const others = [
    { address: { ...RECORDED.address, card: "2" } },
    { address: { page: "update", s: "link" } },
    { address: { page: "update", embed: "true" } },
    { address: { page: "margin" } },
    { address: { page: "bayes" } },
    { language: "zh" },
    { state: { seed: 2 } },
    { actions: [{ kind: "clear" }] },
    { progress: { first: 1 } },
    { at: 6 },
    { patient: true },
    { kind: "link" },
  ];
  for (const change of others) assert.ok(!await isAnswered(change), JSON.stringify(change));
});
