/** A trace's arrays at a moment of the run. */

import { isMoving, isSet } from "../engine/wire.ts";
import type { Row, Trace, Track } from "../messages.ts";
import type { Moment } from "../state/player.ts";

export type Arrays = Record<string, unknown[]>;
/** The browser's own points, and the one that is being pointed at, or −1. */
export type Points = { rows: Row[]; pointed: number };

/** A trace's attributes that are ours and not Plotly's. They say how it moves, and `lab/views/motion.py` makes them. */
export const MOTIONS = ["turn", "flight"];

/** The points stand still while a run plays, so their arrays are made once. */
const ofRows = new WeakMap<Row[], Record<string, Arrays>>();

function ownPoints(rows: Row[], source: Trace["source"]): Arrays {
  const own = source === "numbers" ? rows : rows.filter((row) => row[2] === source);
  const places = { x: own.map((row) => row[0]), y: own.map((row) => row[1]) };
  return source === "numbers" ? { ...places, text: rows.map((_, index) => String(index + 1)) } : places;
}

export function arraysAt(trace: Trace, moment: Moment, { rows, pointed }: Points): Arrays {
  const { step, move, futureHidden, curvesGrow } = moment;
  const { plotly, only, timing, glides, source, by_point } = trace;
  const entry = (name: string, index: number) => (plotly[name] as unknown[][])[index];
  if (by_point) return { x: entry("x", pointed) ?? [], y: entry("y", pointed) ?? [] };
  if (source) {
    if (!ofRows.has(rows)) ofRows.set(rows, {});
    return ofRows.get(rows)![source] ??= ownPoints(rows, source);
  }
  const shown = move === 1 || timing === "lead" ? step : step - 1;
  const arrays: Arrays = {};
  for (const [name, value] of Object.entries(plotly)) {
    if (Array.isArray(value)) arrays[name] = value;
    else if (isMoving(value) && !MOTIONS.includes(name)) {
      arrays[name] = between(value as Track<number[]>, glides ? step : shown, glides ? move : 1);
    }
  }
  const { x, y, turn, flight } = plotly as Record<string, Track<number[]>>;
  if (turn && move > 0 && move < 1) Object.assign(arrays, turned(x, y, turn.at(step), step, move));
  if (flight) Object.assign(arrays, flown(x.at(step), y.at(step), flight, moment));
  const mask = only?.at(shown);
  if (!mask && !((futureHidden || curvesGrow) && timing === "past")) return arrays;
  const kept = arrays.x.flatMap((x, index) => ((mask ? isSet(mask, index) : Number(x) <= shown) ? [index] : []));
  return mapArrays(arrays, (values) => kept.map((index) => values[index]));
}

/** A shape that gains or loses a corner has no way to come, and just appears. A gap between its strokes stays a gap. */
function haveSameCorners(from: number[], to: number[]): boolean {
  return from.every((value, index) => Number.isNaN(value) === Number.isNaN(to[index]));
}

/** A shape on its way from the step before. */
function between(track: Track<number[]>, step: number, move: number): number[] {
  const to = track.at(step);
  if (move === 1) return to;
  const from = track.at(step - 1);
  if (move === 0) return from;
  return haveSameCorners(from, to) ? from.map((value, index) => value + (to[index] - value) * move) : to;
}

/** A shape that swings about a pivot, and so keeps its form. `aspect` is what x measures where y measures 1. */
function turned(x: Track<number[]>, y: Track<number[]>, turn: number[], step: number, move: number) {
  const [pivotX, pivotY, angle, aspect] = turn;
  const swung = (step: number, by: number) => {
    const [cos, sin, ys] = [Math.cos(by), Math.sin(by), y.at(step)];
    return x.at(step).map((value, index) => {
      const [across, up] = [(value - pivotX) / aspect, ys[index] - pivotY];
      return [pivotX + aspect * (across * cos - up * sin), pivotY + across * sin + up * cos];
    });
  };
  const [from, to] = [swung(step - 1, angle * move), swung(step, angle * (move - 1))];
  if (!haveSameCorners(from.flat(), to.flat())) return {};
  const along = (axis: number) => from.map((spot, index) => spot[axis] + (to[index][axis] - spot[axis]) * move);
  return { x: along(0), y: along(1) };
}

/**
 * A vector slides until its tail is at the tip of the old w. As w turns, their tips meet, and then it has gone into w.
 * `flight` has the tip of w at each step, and the scale at which the vector lands.
 */
function flown(x: number[], y: number[], flight: Track<number[]>, { step, move, slide = 0 }: Moment) {
  if (move === 1) return { x: [], y: [] };
  const [before, after] = [flight.at(step - 1), flight.at(step)];
  const scale = after[2];
  const along = (values: number[], axis: number) => {
    const last = after[axis] - (values[1] - values[0]) * scale;
    const first = Number.isNaN(before[axis]) ? last : before[axis]; // w = 0 has no tip.
    const tail = first + (last - first) * move;
    return values.map((value) => value + (tail + (value - values[0]) * scale - value) * slide);
  };
  return { x: along(x, 0), y: along(y, 1) };
}

export function areEqual(arrays: Arrays, other?: Arrays): boolean {
  return Object.entries(arrays).every(([name, values]) =>
    values === other?.[name] ||
    (values.length === other?.[name]?.length && values.every((value, index) => Object.is(value, other[name][index])))
  );
}

/** Plotly keeps and changes the arrays that it is given, and does not redraw a trace that has become empty. */
export function forPlotly(arrays: Arrays): Arrays {
  return mapArrays(arrays, (values) => (values.length ? values.slice() : [null]));
}

function mapArrays(arrays: Arrays, change: (values: unknown[]) => unknown[]): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, change(values)]));
}
