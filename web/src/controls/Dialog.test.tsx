// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { draw, fireEvent } from "../../tests/components.ts";
import { dialog } from "../state/screen.ts";
import { Dialog } from "./Dialog.tsx";

test("a click on the backdrop closes a dialog, but one inside it or a drag out of it does not", () => {
  const element = draw(<Dialog title="Share">words</Dialog>).container.firstChild;
  element.getBoundingClientRect = () => ({ left: 100, right: 200, top: 100, bottom: 200 });
  const after = (from, to) => {
    dialog.value = "share";
    fireEvent.pointerDown(element, { clientX: from, clientY: 150 });
    fireEvent.click(element, { clientX: to, clientY: 150 });
    return dialog.value;
  };
  assert.deepEqual([element.open, after(150, 150), after(150, 20), after(20, 20)], [true, "share", "share", null]);
});
