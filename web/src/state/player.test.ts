// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { Player } from "./player.ts";

test("nothing turns until the vector has slid onto w", () => {
  globalThis.matchMedia = () => ({ matches: false });
  const player = new Player(() => ({ watchableMs: 1, holds: false, slides: true }), () => {});
  player.load(0, 1, true);
  const stage = (share) => (share === 0 ? "waits" : share === 1 ? "done" : "moves");
  const stages = Array.from({ length: 101 }, (_, percent) => {
    player.go(1, percent / 100);
    return `${stage(player.slide)}, ${stage(player.move)}`;
  });
  assert.deepEqual([...new Set(stages)], ["waits, waits", "moves, waits", "done, waits", "done, moves", "done, done"]);
});
