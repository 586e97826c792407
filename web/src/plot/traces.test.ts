// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { decode } from "../engine/wire.ts";
import { arraysAt } from "./traces.ts";

/** The arrays, part of the way into step 1, of a trace whose attributes have these rows for steps 0 and 1. */
function during(rows, move, trace, slide) {
  const plotly = Object.fromEntries(Object.keys(rows).map((name, $array) => [name, { $array }]));
  const head = { show: { window: [0, 1], plotly }, arrays: Object.values(rows).map((list) => ({ list })) };
  const { show } = decode(new TextEncoder().encode(`${JSON.stringify(head)}\n`));
  // JSON has no NaN.
  for (const [name, track] of Object.entries(show.plotly)) track.at = (step) => rows[name][step];
  return arraysAt({ ...trace, plotly: show.plotly }, { step: 1, move, slide }, { rows: [], pointed: -1 });
}

test("a line that turns about the origin goes through it all the way, and keeps its length", () => {
  const rows = { x: [[-8, 12], [0, 0]], y: [[0, 0], [-12, 8]], turn: [[], [0, 0, Math.PI / 2, 1]] };
  for (const move of [0, 0.2, 0.5, 0.9, 1]) {
    const { x, y } = during(rows, move, { glides: true });
    assert.ok(Math.abs(x[0] * y[1] - x[1] * y[0]) < 1e-9);
    assert.ok(Math.abs(Math.hypot(x[1] - x[0], y[1] - y[0]) - 20) < 1e-9);
    assert.ok(Math.abs(Math.atan2(y[1] - y[0], x[1] - x[0]) - move * Math.PI / 2) < 1e-9);
  }
});

test("an arrow with a gap between its strokes turns too, and one that was not there just appears", () => {
  const rows = { x: [[0, 2, NaN], [0, 0, NaN]], y: [[0, 0, NaN], [0, 2, NaN]], turn: [[], [0, 0, Math.PI / 2, 1]] };
  const across = (rows) => during(rows, 0.5, { glides: true }).x.map((value) => value.toFixed(2));
  assert.deepEqual(across(rows), ["0.00", "1.41", "NaN"]);
  assert.deepEqual(across({ ...rows, x: [[NaN, NaN, NaN], rows.x[1]] }), ["0.00", "0.00", "NaN"]);
});

test("a curve that grows ends at the step on show", () => {
  const curve = { timing: "past", plotly: { x: [0, 1, 2], y: [6, 2, 1] } };
  const drawn = (curvesGrow) => arraysAt(curve, { step: 1, move: 1, curvesGrow }, { rows: [], pointed: -1 }).y;
  assert.deepEqual([drawn(true), drawn(false)], [[6, 2], [6, 2, 1]]);
});

test("a vector waits at its point, lands on the old w, ends with its tip on the new one, and is then gone", () => {
  const rows = { x: [[], [0, 4]], y: [[], [0, 2]], flight: [[1, 1, 0], [5, 2, 0.5]] };
  const moments = [[0, 0], [1, 0], [1, 0.5], [1, 1]];
  assert.deepEqual(moments.map(([slide, move]) => during(rows, move, { timing: "lead" }, slide)), [
    { x: [0, 4], y: [0, 2] },
    { x: [1, 3], y: [1, 2] },
    { x: [2, 4], y: [1, 2] },
    { x: [], y: [] },
  ]);
});
