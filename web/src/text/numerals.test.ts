import assert from "node:assert/strict";
import test from "node:test";
import { typedNumber } from "./numerals.ts";

test("a number is read as people type it, and is refused where it could be two", () => {
  const read = { "0,5": 0.5, "0，５": 0.5, "−1。25": -1.25, "0,125": 0.125, "1e-3": 0.001, " 7 ": 7, ",5": 0.5 };
  const grouped = { "1,000": 1000, "100,000": 100_000, "1,234,567": 1_234_567, "1,234.5": 1234.5 };
  for (const [text, value] of Object.entries({ ...read, ...grouped })) assert.equal(typedNumber(text), value, text);
  for (const text of ["2,500", "-1,234", "", "1,2,3", "1.2,3", "0x10", "1e999", "5 5", "five"]) {
    assert.equal(typedNumber(text), Number.NaN, text);
  }
});
