// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { overlap, placeLabels } from "./labels.ts";
import { EDGE_PX, fitPlane } from "./plane.ts";

const SIZES = [[780, 520], [374, 330], [250, 480], [185, 190]].map(([width, height]) => ({ width, height }));
const BOXES = [[-5, 5, -5, 5], [0, 11, -2, 9], [1e6, 1e6 + 8, -3, 5], [20, 60, 0, 1e5], [-2e-9, 0, -9, -7]];

function fitted([left, right, bottom, top], size, title = "x", include = []) {
  const [xaxis, yaxis] = [{ range: [left, right], include }, { range: [bottom, top] }];
  return fitPlane(
    { xaxis: { ...xaxis, title: { text: title } }, yaxis: { ...yaxis, title: { text: title } } },
    size,
    Number,
  );
}

const isInside = (patch, { width, height }) =>
  patch[0] >= 0 && patch[1] >= 0 && patch[2] <= width && patch[3] <= height;
const areApart = (patches) => patches.every((patch, index) => !overlap(patch, patches.slice(0, index)));

test("the box is a square that fits whole, and fills the shorter side", () => {
  for (const size of SIZES) {
    for (const box of BOXES) {
      const { pixelsTo } = fitted(box, size);
      const patch = [...pixelsTo(box[0], box[2]), ...pixelsTo(box[1], box[3])];
      assert.ok(isInside(patch, size));
      assert.ok(Math.abs(patch[2] - patch[0] - (patch[3] - patch[1])) < 0.01);
      assert.ok(patch[2] - patch[0] > 0.95 * Math.min(size.width, size.height));
    }
  }
});

test("a point beside the box moves nothing in a wide picture, and a narrow one makes room for it", () => {
  const [wide, narrow] = SIZES;
  assert.deepEqual(fitted(BOXES[0], wide, "x", [-3, 7.2]).layout, fitted(BOXES[0], wide).layout);
  assert.equal(Math.round(fitted(BOXES[0], narrow, "x", [-3, 7.2]).pixelsTo(7.2, 0)[0]), narrow.width - EDGE_PX);
});

test("both axes have true numbers and titles inside the picture, wherever the origin is", () => {
  for (const size of SIZES) {
    for (const box of BOXES) {
      const { titles, numbers, layout } = fitted(box, size, "花瓣的长度".repeat(8));
      assert.ok([...titles, ...numbers].every((patch) => isInside(patch, size)));
      assert.ok(areApart([...titles, ...numbers]));
      for (const { tickvals, ticktext } of [layout.xaxis, layout.yaxis]) {
        const read = ticktext.map((text) => text && Number(text.replaceAll("−", "-").replaceAll(",", "")));
        assert.ok(ticktext.some(Boolean), `${box} in ${size.width}`);
        assert.ok(read.every((value, at) => value === "" || Math.abs(value - tickvals[at]) <= 1e-12 * Math.abs(value)));
      }
    }
  }
});

const room = { size: SIZES[0], pixelsTo: (x, y) => [x, y], titles: [], numbers: [[95, 95, 105, 105], [0, 0, 9, 9]] };
const tags = (x, y) => ({
  arrays: { x, y, text: x.map(String) },
  radius: 15,
  em: 15,
  position: "middle right",
  isSteady: true,
});

test("a point's number keeps off its neighbour and the edge, and a number of the axis gives way to a point", () => {
  const { positions, covered } = placeLabels([tags([100, 130, 770], [100, 100, 300])], room);
  assert.deepEqual(positions, [["middle left", "middle right", "middle left"]]);
  assert.deepEqual(covered, [true, false]);
});

test("moving words give way to steady ones", () => {
  const w = { arrays: { x: [225], y: [203], text: ["<b>w</b>"] }, radius: 0, em: 20, isSteady: false };
  const [[moving], [steady]] = placeLabels([w, tags([200], [200])], room).positions;
  assert.equal(steady, "middle right");
  assert.notEqual(moving, "middle center");
});

test("a number keeps off a stroke that would run through it, but not off one that passes by", () => {
  const stroke = (x, y) => ({ arrays: { x, y }, radius: 0, em: 0, isStroke: true, isSteady: true });
  const sideBeside = (line) => placeLabels([line, tags([200], [200])], room).positions[1][0];
  assert.equal(sideBeside(stroke([200, 400], [200, 210])), "middle left");
  assert.equal(sideBeside(stroke([200, 400], [200, 500])), "middle right");
});

test("the number of a point at the origin stands on neither axis", () => {
  const centred = { ...room, pixelsTo: (x, y) => [x + 300, y + 300] };
  assert.deepEqual(placeLabels([tags([0], [0])], centred).positions, [["bottom left"]]);
});

test("a number does not stand nearer to another point than to its own", () => {
  assert.equal(placeLabels([tags([200, 261], [200, 200])], room).positions[0][0], "middle left");
});
