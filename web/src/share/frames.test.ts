// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { framesOf } from "./frames.ts";

test("a short run has a frame for each step", () => {
  assert.deepEqual(framesOf(0, 60, []), [0]);
  assert.deepEqual(framesOf(5, 60, [2, 5]), [0, 1, 2, 3, 4, 5]);
});

test("a long run keeps every milestone that has been reached, and leaves no long gap", () => {
  const steps = framesOf(1000, 60, [1, 2, 7, 333, 1200]);
  assert.deepEqual([new Set(steps).size, steps[0], steps.at(-1)], [60, 0, 1000]);
  assert.ok([1, 2, 7, 333].every((step) => steps.includes(step)));
  assert.ok(steps.slice(1).every((step, index) => step > steps[index] && step - steps[index] <= 34));
});

test("with more milestones than frames, the last is still shown", () => {
  const every = Array.from({ length: 200 }, (_, index) => index + 1);
  const steps = framesOf(1000, 60, every);
  assert.deepEqual([new Set(steps).size, ...steps.slice(-2)], [60, 200, 1000]);
});
