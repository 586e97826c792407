// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { arrange, LEADING, wrapped } from "./arranging.ts";

const EM = 13;
const SIZES = [[780, 520], [374, 245], [250, 480], [672, 672]].map(([width, height]) => ({ width, height }));
const strip = (signs, more = {}) => ({ images: signs.map((sign) => ({ sign, title: "w before it" })), ...more });
const [SUM, TEN] = [strip(["", "+", "="], { heading: "Update" }), strip(Array(10).fill(""))];
const WRONG = { images: Array(14).fill({ sign: "", title: "" }), heading: "Wrong", small: true };

test("images and their titles lie within the picture and clear of each other, and a sum keeps to one row", () => {
  for (const size of SIZES) {
    for (const strips of [[SUM, WRONG], [SUM, SUM, WRONG, WRONG], [TEN, WRONG]]) {
      const places = arrange(strips, size, EM);
      const boxes = places.filter(Boolean).flatMap(({ corners, side, lines }) =>
        corners.map(([x, y]) => [x, y, x + side, y + side + lines * LEADING * EM])
      );
      for (const [index, [left, top, right, bottom]] of boxes.entries()) {
        assert.ok(left >= 0 && top >= 0 && right <= size.width && bottom <= size.height);
        assert.ok(boxes.slice(0, index).every(([l, t, r, b]) => r <= left || right <= l || b <= top || bottom <= t));
      }
      assert.equal(places[0].corners.length, strips[0].images.length);
      if (strips[0] === SUM) assert.equal(new Set(places[0].corners.map(([, y]) => y)).size, 1);
      assert.ok(places[0].side >= 40);
    }
  }
});

test("small images give way where they would cramp the large ones", () => {
  const shown = (size) => arrange([SUM, SUM, WRONG], size, EM).map(Boolean);
  assert.deepEqual([shown(SIZES[0]), shown(SIZES[1])], [[true, true, true], [true, true, false]]);
});

test("a long title is cut on its last line", () => {
  assert.match(wrapped("one two three four five six", 4, 2)[1], /^three.*…$/);
});
