// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { rightAmong } from "./options.ts";

const card = { options: "Yes\nNo\n\nMaybe", right: 2 };

for (
  const [what, text, right] of [
    ["an option is added above it", "Yes\nNever\nNo\nMaybe", 3],
    ["an option is added below it", "Yes\nNo\nNever\nMaybe", 2],
    ["an option above it is removed", "No\nMaybe", 1],
    ["the options are reordered", "Maybe\nYes\n No ", 3],
    ["it is reworded", "Yes\nNot at all\nMaybe", 2],
    ["all are reworded", "Oui\nNon\nPeut-être", 2],
    ["it is removed", "Yes\nMaybe", 0],
    ["it is removed, and another is added above", "Never\nYes\nMaybe", 0],
  ]
) {
  test(`the mark of the right option is ${right} after ${what}`, () => assert.equal(rightAmong(text, card), right));
}

test("a mark beyond the options does not fall on one that is added", () => {
  assert.equal(rightAmong("a\nb\nc", { options: "a\nb", right: 3 }), 0);
});
