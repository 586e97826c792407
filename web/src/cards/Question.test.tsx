// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { draw, fireEvent, labelled, spy } from "../../tests/components.ts";
import { FORMS } from "./forms/index.ts";
import { Question } from "./Question.tsx";

labelled("check", "hint", "showAnswer", "guessed", "happened");

const fields = ["a", "b", "c"].map((name) => ({ name, label: name.toUpperCase() }));
const OPEN = { ask: "Which?", fields, given: [], done: false, verdict: "", reply: "", hint: "", hasHint: true };

function setUp(question, played = false) {
  const [onGesture, calls] = spy();
  const page = draw(<Question question={{ ...OPEN, ...question }} played={played} onGesture={onGesture} />);
  return { page, sent: () => calls.map(([name, details]) => [name, ...details?.words ?? []].join(" ")) };
}

test("each form reports all that stands in its fields", () => {
  for (const [form, given, expected] of [["one", ["a"], "answer c"], ["many", ["a"], "answer a c"]]) {
    const { page, sent } = setUp({ form, given });
    fireEvent.click(page.getByLabelText("C"));
    assert.deepEqual(sent(), [expected]);
  }
  const { page, sent } = setUp({ form: "blanks", given: ["1"] });
  fireEvent.input(page.getByLabelText("C"), { target: { value: "3/4" } });
  assert.deepEqual(sent(), ["answer 1  3/4"]);
});

test("a tap on a point replaces the last where one is asked for, and otherwise is added or taken back", () => {
  const { point, many } = FORMS;
  const after = [point.afterTap(["a"], "b"), many.afterTap(["a"], "b"), many.afterTap(["a", "b"], "a")];
  assert.deepEqual(after, [["b"], ["a", "b"], ["b"]]);
});

test("the three buttons send their gestures, and are gone once the question is done", () => {
  const { page, sent } = setUp({ form: "" });
  for (const name of ["check", "hint", "showAnswer"]) fireEvent.click(page.getByRole("button", { name }));
  assert.deepEqual(sent(), ["check", "hint", "reveal"]);
  assert.deepEqual(setUp({ form: "one", done: true }).page.queryAllByRole("button"), []);
});

test("a prediction's answer is told only when the run is over", () => {
  const guess = { form: "one", prediction: true, done: true, given: ["a"], truth: "b", reply: "Because." };
  const told = ({ page }) => [
    [...page.container.querySelectorAll("label")].map((label) => label.dataset.tags),
    !page.getByText("Because.").hidden,
  ];
  assert.deepEqual(told(setUp(guess)), [["guessed", "", ""], false]);
  assert.deepEqual(told(setUp(guess, true)), [["guessed", "✓ happened", ""], true]);
});

test("an answer survives the way to a vote and back, and an unfinished one is no vote", () => {
  for (const [form, given] of [["one", ["b"]], ["many", ["a", "c"]], ["blanks", ["-1", "0.5", "2"]]]) {
    assert.deepEqual(FORMS[form].fromVote(FORMS[form].toVote(given, fields), fields), given);
  }
  assert.equal(FORMS.blanks.toVote(["1", "", "2"], fields), null);
});
