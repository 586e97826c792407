// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { draw, fireEvent, labelled, spy } from "../../tests/components.ts";
import { client } from "../state/session.ts";
import { Controls } from "./Controls.tsx";

labelled("badNumber {text}");

const control = (kind, value, more = {}) => ({ name: "it", label: "It", kind, value, options: [], names: [], ...more });

function setUp(first) {
  const [onUse, uses] = spy();
  const bar = (tool, caughtUp = true) => <Controls tools={[tool]} caughtUp={caughtUp} onUse={onUse} />;
  const page = draw(bar(first));
  return { page, values: () => uses.map(([, value]) => value), uses, answer: (...how) => page.rerender(bar(...how)) };
}

test("a switch keeps the hand's value until Python has heard it, and then shows Python's", () => {
  const { page, answer, values } = setUp(control("switch", false));
  fireEvent.click(page.getByLabelText("It"));
  answer(control("switch", false), false);
  assert.deepEqual([page.getByLabelText("It").checked, values()], [true, [true]]);
  answer(control("switch", false)); // It was refused.
  assert.equal(page.getByLabelText("It").checked, false);
});

test("an answer leaves a number that is being typed alone", () => {
  const { page, answer, values } = setUp(control("number", 1));
  const field = page.getByLabelText("It");
  fireEvent.input(field, { target: { value: "0," } });
  answer(control("number", 7));
  assert.deepEqual([field.value, values()], ["0,", []]);
  fireEvent.change(field, { target: { value: "0,5" } });
  assert.deepEqual([field.value, values()], ["0.5", [0.5]]);
});

test("a number that could be read in two ways is refused in words, and an empty field is null", () => {
  const { page, values } = setUp(control("number", 1));
  fireEvent.change(page.getByLabelText("It"), { target: { value: "2,500" } });
  assert.deepEqual([client.notice, values()], ["badNumber 2,500", []]);
  fireEvent.change(page.getByLabelText("It"), { target: { value: " " } });
  assert.deepEqual(values(), [null]);
});

test("the arrow keys count without the dust of floating point", () => {
  const { page, values } = setUp(control("number", 1.1));
  fireEvent.keyDown(page.getByLabelText("It"), { key: "ArrowDown" });
  assert.deepEqual(values(), [0.1]);
});

test("the values of one drag share a gesture, and the next drag has another", () => {
  const { page, uses, values } = setUp(control("slider", 10, { options: [10, 20, 50] }));
  const slider = page.getByRole("slider");
  for (const place of ["1", "2"]) fireEvent.input(slider, { target: { value: place } });
  fireEvent.change(slider);
  fireEvent.input(slider, { target: { value: "0" } });
  assert.deepEqual([values(), uses[0][2] === uses[1][2], uses[1][2] === uses[2][2]], [[20, 50, 10], true, false]);
});

test("a drop-down reports its option and not its name, even among equal names", () => {
  const { page, values } = setUp(control("select", null, { options: [null, 3, 4], names: ["None", "x", "x"] }));
  fireEvent.change(page.getByRole("combobox"), { target: { selectedIndex: 2 } });
  assert.deepEqual([values(), page.getByRole("combobox").selectedIndex], [[4], 2]);
});

test("a name is text, whatever it holds", () => {
  const { page } = setUp(control("checks", [], { options: [1], names: ["<img src=x>"] }));
  assert.equal(page.container.querySelector("img"), null);
  assert.equal(page.getByLabelText("<img src=x>").type, "checkbox");
});

test("a menu opens, repeats a refusal, and closes at a press elsewhere", () => {
  const menu = { kind: "menu", label: "Settings", rows: [[control("switch", true)]] };
  const page = draw(<Controls tools={[menu]} caughtUp explanation={{ refusal: "Too large.", prompt: "" }} />);
  const popup = page.container.querySelector(".popup");
  fireEvent.click(page.getByRole("button", { name: "Settings" }));
  assert.deepEqual([popup.hidden, popup.querySelector(".problem").textContent], [false, "Too large."]);
  fireEvent.pointerDown(popup);
  assert.equal(popup.hidden, false);
  fireEvent.pointerDown(document.body);
  assert.equal(popup.hidden, true);
});
