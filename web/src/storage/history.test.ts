// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { History, UNDO_DEPTH } from "./history.ts";
import { Work } from "./work.ts";

const set = (seed) => ({ kind: "set", values: { seed } });
const state = (seed, points) => ({ settings: { seed }, ...(points && { points }) });
const edit = (old, row) => ({ kind: "edit", index: 0, old, new: row });

function started() {
  const history = new History();
  history.settle(history.snapshot(), state(0));
  return history;
}

test("an answer takes the place of the actions that it covers, and leaves those done since", () => {
  const history = started();
  history.do(set(1));
  const asked = history.snapshot();
  history.do(set(2));
  assert.ok(history.settle(asked, state(1)));
  assert.deepEqual(history.snapshot(), { state: state(1), actions: [set(2)] });
  history.undo();
  assert.deepEqual(history.snapshot(), { state: state(1), actions: [] });
});

test("an answer to what has been undone leaves the present alone, and redo finds it", () => {
  const history = started();
  history.do(set(1));
  const asked = history.snapshot();
  history.undo();
  assert.ok(!history.settle(asked, state(1)));
  assert.deepEqual(history.snapshot(), { state: state(0), actions: [] });
  history.redo();
  assert.deepEqual(history.snapshot(), { state: state(1), actions: [] });
});

test("a refused action leaves nothing to undo, and redo as it was", () => {
  const history = started();
  history.do(set(1));
  history.settle(history.snapshot(), state(1));
  history.undo();
  history.do(set(-1));
  history.settle(history.snapshot(), state(0));
  assert.deepEqual([history.past.length, history.future.length], [0, 1]);
});

test("a drag is one entry, and its moves merge except for the one that is on its way", () => {
  const [history, drag] = [started(), {}];
  history.do(edit(null, [0, 0, 1]), drag);
  history.snapshot();
  for (const x of [1, 2, 3]) history.do(edit([x - 1, 0, 1], [x, 0, 1]), drag);
  assert.deepEqual(history.present.actions, [edit(null, [0, 0, 1]), edit([0, 0, 1], [3, 0, 1])]);
  assert.equal(history.past.length, 1);
});

test("a sweep of the eraser removes every point that it passes", () => {
  const [history, sweep] = [started(), {}];
  const removals = [edit([1, 0, 1], null), edit([3, 0, 1], null)];
  for (const removal of removals) history.do(removal, sweep);
  assert.deepEqual([history.past.length, history.present.actions], [1, removals]);
});

test("work that is too large to keep loses the oldest steps of undo, and never the present", () => {
  const work = new Work();
  const history = work.history("playground");
  for (let seed = 1; seed <= UNDO_DEPTH; seed++) {
    history.do(set(seed));
    history.settle(history.snapshot(), state(seed, { y: Array(5000).fill(seed) }));
  }
  history.do(set(0));
  const reloaded = Work.unpack(JSON.parse(JSON.stringify(work.pack()))).history("playground");
  assert.deepEqual(reloaded.snapshot(), history.snapshot());
  assert.ok(reloaded.past.length > 10 && reloaded.past.length < UNDO_DEPTH);
  assert.deepEqual(reloaded.past.at(-2).state, history.past.at(-2).state);
});
