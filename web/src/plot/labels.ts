/** Where the words on a plane find room. Only the browser knows how large they are beside the picture. */

import type { Trace } from "../messages.ts";
import { type Size, type Style, typeSize } from "./layout.ts";
import { widthOf } from "./letters.ts";
import type { Arrays } from "./traces.ts";

/** In pixels from the picture's bottom left: left, bottom, right, top. */
export type Patch = [number, number, number, number];
export type Room = {
  size: Size;
  pixelsTo(x: number, y: number): number[];
  titles: Patch[];
  numbers: Patch[];
};
/** A trace in pixels. `radius` is that of its markers, and `em` the height of its type, if it has words. */
export type Drawn = {
  arrays: Arrays;
  radius: number;
  em: number;
  position?: string;
  isStroke?: boolean;
  isSteady: boolean;
};
type Looks = { mode?: string; marker?: { size?: unknown }; textfont?: { size?: number }; textposition?: string };

/** In a crowd no place is free, and looking for one would slow the run down. */
const MOST_MARKS = 150;
const CLEAR_PX = 8;
const POSITIONS: Record<string, [number, number]> = {
  "middle right": [1, 0],
  "middle left": [-1, 0],
  "top center": [0, 1],
  "bottom center": [0, -1],
  "bottom left": [-1, -1], // Near the origin, the arrow w most often takes the opposite corner.
  "top right": [1, 1],
  "bottom right": [1, -1],
  "top left": [-1, 1],
};
/**
 * What it costs to cover a pixel of each, to be off the picture, to be struck through by a stroke or an axis,
 * and to stand about as near to another point as to its own.
 */
const COSTS = { number: 0.05, mark: 1, words: 3, edge: 6, stroke: 40, axis: 30, astray: 200 };

/** The traces' arrays with a place for each of their words, and which of the axes' numbers something covers. */
export function labelled(traces: Trace[], data: Arrays[], room: Room, style: Style) {
  const drawn = traces.map(({ plotly, only, glides, timing }, index): Drawn => {
    const { mode = "", marker, textfont, textposition } = plotly as Looks;
    return {
      arrays: data[index],
      radius: mode.includes("markers") ? (Number(marker?.size) * style.markScale) / 2 || 0 : 0,
      em: mode.includes("text") ? typeSize(textfont?.size ?? 15, style) : 0,
      position: textposition,
      isStroke: mode.includes("lines"),
      isSteady: !only && !glides && timing !== "lead",
    };
  });
  const { positions, covered } = placeLabels(drawn, room);
  return {
    data: positions.map((textposition, at): Arrays => ({ ...data[at], ...(textposition && { textposition }) })),
    covered,
  };
}

/**
 * Plotly's `textposition` for each trace that has words.
 * Steady words are placed first, and among steady marks, so that they stay put while the rest moves around them.
 */
export function placeLabels(traces: Drawn[], room: Room): { positions: (string[] | undefined)[]; covered: boolean[] } {
  const taken = { mark: [] as Patch[], words: [...room.titles], number: room.numbers };
  const whole: Patch = [0, 0, room.size.width, room.size.height];
  const strokes: number[][][] = [];
  // A point's number on an axis would be taken for one of the axis's own.
  const [originX, originY] = room.pixelsTo(0, 0);
  const axes = [[[0, originY], [whole[2], originY]], [[originX, 0], [originX, whole[3]]]];
  // Words with no mark were put among the strokes on purpose, perhaps inside a shape.
  const cost = (patch: Patch, { radius }: Drawn) =>
    (radius && COSTS.stroke * strokes.filter((stroke) => crosses(stroke, patch)).length) +
    (radius && COSTS.axis * axes.filter((axis) => crosses(axis, patch)).length) +
    COSTS.edge * (overlap(patch, [patch]) - overlap(patch, [whole])) +
    (["mark", "words", "number"] as const).reduce((sum, kind) => sum + COSTS[kind] * overlap(patch, taken[kind]), 0);
  const spotsOf = ({ arrays: { x, y } }: Drawn) =>
    x.map((_, at) => room.pixelsTo(Number(x[at] ?? NaN), Number(y[at] ?? NaN)));
  const positions: (string[] | undefined)[] = traces.map(() => undefined);

  for (const isSteady of [true, false]) {
    const now = traces.filter((trace) => trace.isSteady === isSteady);
    for (const trace of now.filter(({ radius, arrays }) => radius && arrays.x.length <= MOST_MARKS)) {
      const half = 0.85 * trace.radius; // of a square that is about as large as a round mark
      taken.mark.push(...spotsOf(trace).map(([x, y]): Patch => [x - half, y - half, x + half, y + half]));
    }
    strokes.push(...now.filter(({ isStroke, arrays }) => isStroke && arrays.x.length <= MOST_MARKS).map(spotsOf));
    for (const trace of now.filter(({ em, arrays }) => em && arrays.x.length <= MOST_MARKS)) {
      positions[traces.indexOf(trace)] = spotsOf(trace).map((spot, index, spots) => {
        const text = String(trace.arrays.text?.[index] ?? "");
        let best = trace.position ?? "middle center";
        if (!text || !spot.every(Number.isFinite)) return best;
        const costAt = (position: string) => {
          const patch = patchOf(spot, text, position, trace);
          return cost(patch, trace) + (trace.radius && isAstray(patch, spot, spots) ? COSTS.astray : 0);
        };
        let least = costAt(best);
        for (const position of least > 1 ? Object.keys(POSITIONS) : []) {
          const own = costAt(position);
          if (own < least - 1) [best, least] = [position, own];
        }
        taken.words.push(patchOf(spot, text, best, trace));
        return best;
      });
    }
  }
  // A number that stood close by a point would be taken for the point's own.
  const all = [...taken.words.slice(room.titles.length), ...taken.mark];
  const covered = room.numbers.map(([left, bottom, right, top]) =>
    overlap([left - CLEAR_PX, bottom, right + CLEAR_PX, top], all) > 0
  );
  return { positions, covered };
}

/** Where Plotly puts a text. */
function patchOf([x, y]: number[], text: string, position: string, { radius, em }: Drawn): Patch {
  const [lines, [across, up]] = [text.split("<br>"), POSITIONS[position] ?? [0, 0]];
  const [halfWidth, halfHeight] = [em * Math.max(...lines.map(widthOf)) / 2 + 1, em * lines.length / 2];
  const gap = radius && radius / 0.8 + 1;
  const [middleX, middleY] = [x + across * (gap + halfWidth), y + up * (gap + halfHeight)];
  return [middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight];
}

function isAstray([left, bottom, right, top]: Patch, own: number[], spots: number[][]): boolean {
  const away = ([x, y]: number[]) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(bottom - y, 0, y - top));
  return spots.some((spot) => spot !== own && away(spot) < 1.4 * away(own));
}

/** Whether a stroke, which may have gaps, goes through a patch. */
function crosses(stroke: number[][], [left, bottom, right, top]: Patch): boolean {
  return stroke.some(([x, y], index) => {
    const [toX, toY] = stroke[index + 1] ?? [NaN, NaN];
    const isNear = Math.max(x, toX) > left && Math.min(x, toX) < right && Math.max(y, toY) > bottom &&
      Math.min(y, toY) < top;
    const [across, up] = [toX - x, toY - y];
    const offset = ((left + right) / 2 - x) * up - ((bottom + top) / 2 - y) * across;
    return isNear && 2 * Math.abs(offset) < (right - left) * Math.abs(up) + (top - bottom) * Math.abs(across);
  });
}

/** The area that a patch shares with others. A mark that is nowhere has NaN for its sides, and shares none. */
export function overlap([left, bottom, right, top]: Patch, others: Patch[]): number {
  let area = 0;
  for (const other of others) {
    const width = Math.min(right, other[2]) - Math.max(left, other[0]);
    const height = Math.min(top, other[3]) - Math.max(bottom, other[1]);
    if (width > 0 && height > 0) area += width * height;
  }
  return area;
}
