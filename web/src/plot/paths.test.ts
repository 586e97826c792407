// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { joinedPaths, relativePath } from "./paths.ts";

test("a circle, a triangle, a square and a cross keep their shapes when they start from the pen", () => {
  const paths = ["M3,0A3,3 0 1,1 0,-3A3,3 0 0,1 3,0Z", "M-4.6,2H4.6L0,-4Z", "M2,2H-2V-2H2Z", "M0,3V-3ZM3,0h-6"];
  assert.deepEqual(paths.map(relativePath), [
    "m3,0a3,3,0,1,1,-3,-3a3,3,0,0,1,3,3z",
    "m-4.6,2h9.2l-4.6,-6z",
    "m2,2h-4v-4h4z",
    "m0,3v-6zm3,-3h-6",
  ]);
});

test("a marker that may cover an earlier one starts a new path, and the order stays", () => {
  const spots = [[0, 0], [20, 0], [3, 3], [20, 1]];
  assert.deepEqual(joinedPaths("z", spots, 5), ["M0,0zM20,0z", "M3,3zM20,1z"]);
  assert.deepEqual(joinedPaths("z", spots, 0), ["M0,0zM20,0zM3,3zM20,1z"]);
});
