// @ts-nocheck: tests have no annotations.
/** What the tests of components share. Labels read as their own keys. */

import "./dom.ts";
import { cleanup, render } from "@testing-library/preact";
import { addLabels } from "../src/text/labels.ts";

export { act, fireEvent } from "@testing-library/preact";

export function labelled(...keys) {
  addLabels(Object.fromEntries(keys.map((key) => [key.split(" ")[0], key])));
}

export function draw(component) {
  cleanup();
  return render(component);
}

/** A handler, and the list of what it was called with. */
export function spy(result = undefined) {
  const calls = [];
  return [(...given) => (calls.push(given), result), calls];
}
