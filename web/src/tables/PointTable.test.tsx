// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { draw, fireEvent, labelled, spy } from "../../tests/components.ts";
import { PointTable } from "./PointTable.tsx";

labelled("cell {point} {column}", "newCell {column}", "badCell {text}", "pasteFirst {column}", "later", "class");

function setUp(rows = [[1, 2, 1], [3, 4, -1]]) {
  const [[onAdd, added], [onSet, set], [onAction, actions]] = [spy(true), spy(), spy()];
  const editing = { features: ["x", "y"], brushes: [{ label: 1 }, { label: -1 }], largest: 1e15 };
  const page = draw(<PointTable {...{ rows, editing, onAdd, onSet, onAction }} refusal="Not a row." />);
  const type = (name, value) => {
    for (const fire of [fireEvent.input, fireEvent.change]) fire(page.getByLabelText(name), { target: { value } });
  };
  const paste = (name, text) => fireEvent.paste(page.getByLabelText(name), { clipboardData: { getData: () => text } });
  return { page, type, paste, added, set, actions, problem: () => page.getByRole("alert").textContent };
}

test("a typed cell changes its point, and a bad one says why and is put back", () => {
  const { page, type, set, problem } = setUp();
  type("cell 2 y", "0,5");
  type("cell 1 x", "1e16");
  assert.deepEqual([set, problem(), page.getByLabelText("cell 1 x").value], [[[1, [3, 0.5, -1]]], "badCell 1e16", "1"]);
});

test("Enter goes on to the second coordinate, and then adds the point", () => {
  const { page, type, added } = setUp();
  for (const [name, value] of [["newCell x", "5"], ["newCell y", "−6"]]) {
    type(name, value);
    fireEvent.keyDown(page.getByLabelText(name), { key: "Enter" });
  }
  assert.deepEqual([added, page.getByLabelText("newCell x").value], [[[[5, -6, 1]]], ""]);
});

test("pasted rows go to Python from the first column only, and its refusal is shown here", () => {
  const { paste, actions, problem } = setUp();
  paste("cell 2 y", "0,5");
  paste("cell 2 y", "7\t1\n8\t-1");
  assert.deepEqual([actions, problem()], [[], "pasteFirst x"]);
  paste("cell 2 x", "7 8");
  assert.deepEqual([actions, problem()], [[[{ kind: "paste", text: "7 8", at: 1, label: -1 }]], "Not a row."]);
});

test("a long table comes fifty rows at a time", () => {
  const { page } = setUp(Array.from({ length: 51 }, (_, index) => [index, 0, 1]));
  assert.equal(page.container.querySelectorAll("tbody tr").length, 50);
  fireEvent.click(page.getByLabelText("later"));
  assert.deepEqual([page.container.querySelectorAll("tbody tr").length, page.getByLabelText("cell 51 x").value], [
    1,
    "50",
  ]);
});
