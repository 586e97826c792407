// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { Outcomes } from "./outcomes.ts";

const newOutcomes = () => new Outcomes([{ function: "f", arguments: [], mostShown: 1 }]);

test("whatever the code makes the sandbox say, an outcome has its types and can be sent on", () => {
  const outcomes = newOutcomes();
  outcomes.hear(`{"shown": [[${"[".repeat(5000)}${"]".repeat(5000)}, 1e999]]}`);
  outcomes.hear('{"end": {"returned": {"a": 1}, "fault": {"kind": 3, "line": "x"}, "stopped": "right", "score": 9}}');
  assert.deepEqual(outcomes.ended, [
    { returned: "", shown: [[[[[[[""]]]]], ""]], printed: "", fault: { kind: "", message: "", line: 0 }, stopped: "" },
  ]);
});

test("what the harness would never say is refused", () => {
  const [shown, printed] = ['{"shown": [[[1], 0]]}', JSON.stringify({ printed: "x".repeat(3e6) })];
  for (const lines of [[{}], ["null"], ["{}"], ["<b>"], [shown, shown], [printed, printed]]) {
    const outcomes = newOutcomes();
    lines.slice(0, -1).forEach((line) => outcomes.hear(line));
    assert.throws(() => outcomes.hear(lines.at(-1)));
  }
});
