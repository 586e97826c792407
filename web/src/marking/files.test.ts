import assert from "node:assert/strict";
import test from "node:test";
import { bundles } from "./files.ts";

const chosen = (path: string, text: string) => ({ path, file: new Blob([text]) });
const texts = (blobs: Blob[]) => Promise.all(blobs.map((blob) => blob.text()));

test("files are bundled in the order of their paths, within the limit, and one too large is only named", async () => {
  const files = [chosen("c", "three"), chosen("李", "二"), chosen("a", "one"), chosen("b", "x".repeat(40))];
  assert.deepEqual(await texts(bundles(files, 30)), ['["a",3]\none["b",null]\n', '["c",5]\nthree["李",3]\n二']);
});
