import assert from "node:assert/strict";
import test from "node:test";
import { addressOf, isEmbedded, openingOf, sharedUrl, urlOf } from "./address.ts";

const at = (rest: string) => new URL(`https://lab.streamlit.app/~/+/${rest}`);

test("embedding is read as Streamlit reads it", () => {
  for (const query of ["embed=true", "embed=True", "EMBED=TRUE", "embed=false&embed=true", "embed=%74rue"]) {
    assert.ok(isEmbedded(at(`?${query}`)), query);
  }
  for (const query of ["", "embed", "embed=1", "embed=false", "embed=true+", "embed_options=true", "embed%3Dtrue"]) {
    assert.ok(!isEmbedded(at(`?${query}`)), query);
  }
});

test("what applies once is no part of the address", () => {
  const url = at("practice?set=7&card=2&lang=zh&embed=True&other=1");
  assert.deepEqual(addressOf(url), { page: "practice", set: "7" });
  assert.deepEqual(openingOf(url), { card: "2", embed: "true" });
  assert.deepEqual(openingOf(at("?s=abc&lang=zh")), { s: "abc", lang: "zh" });
});

test("a URL keeps what is not the board's, and a language only if it had one", () => {
  const address = { page: "update", part: "book", card: "3" };
  assert.equal(urlOf(address, "zh", at("?s=abc&set=7&join=x#top")).href, at("update?join=x&part=book").href);
  assert.equal(urlOf({ page: "" }, "zh", at("update?part=book&lang=en")).href, at("?lang=zh").href);
});

test("a shared link leaves out the Cloud's frame, and no other base path", () => {
  assert.equal(sharedUrl("class", at("lecture?card=2")), "https://lab.streamlit.app/class");
  assert.equal(sharedUrl("", new URL("http://127.0.0.1:8501/~/+/lecture")), "http://127.0.0.1:8501/~/+/");
});
