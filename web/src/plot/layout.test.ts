// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { fitValues, MARGINS, staggered } from "./layout.ts";

const fitted = (...values) => fitValues({ kind: "curve", layout: { yaxis: {} } }, MARGINS.curve, [values]);

test("a small count has whole ticks, and other values leave them to Plotly", () => {
  const ticks = [fitted(2, 1, NaN, 0), fitted(2, 0.5), fitted(40, 0)].map(([panel]) => panel.layout.yaxis.dtick);
  assert.deepEqual(ticks, [1, undefined, undefined]);
});

test("only values that are written with a power of ten widen the margin", () => {
  assert.deepEqual([fitted(3e12), fitted(3e18)].map(([, { l }]) => l > MARGINS.curve.l), [false, true]);
});

test("one-hot names that do not fit keep their values", () => {
  const names = ["Outlook = sunny", "Outlook = rainy"];
  assert.deepEqual([40, 10].map((length) => staggered(names, length)[0]), ["Outlook = sunny", "sunny"]);
});
