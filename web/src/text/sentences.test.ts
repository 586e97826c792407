import assert from "node:assert/strict";
import test from "node:test";
import { joinSentences } from "./sentences.ts";

test("English sentences have a space between them, and Chinese ones have none", () => {
  assert.equal(joinSentences(["Press Play.", false, "Or click.", ""]), "Press Play. Or click.");
  assert.equal(joinSentences(["运行 PLA 吧。", "能分开吗？", "“能。”", "好。"]), "运行 PLA 吧。能分开吗？“能。”好。");
});
