/** A trace's arrays at a moment of the run. */

import { isMoving, isSet } from "../engine/wire.ts";
import type { Row, Trace, Track } from "../messages.ts";
import type { Moment } from "../state/player.ts";

export type Arrays = Record<string, unknown[]>;
/** The browser's own points, and the one that is being pointed at, or −1. */
export type Points = { rows: Row[]; pointed: number };

/** A trace's attributes that are ours and not Plotly's. They say how it moves, and `lab/views/motion.py` makes them. */
export const MOTIONS = ["turn", "flight"];
/** The share of a move after which a flying vector has landed, and waits for w. */
const LANDS_AT = 0.6;

/** The points stand still while a run plays, so their arrays are made once. */
const ofRows = new WeakMap<Row[], Record<string, Arrays>>();

function ownPoints(rows: Row[], source: Trace["source"]): Arrays {
  const own = source === "numbers" ? rows : rows.filter((row) => row[2] > 0 === (source === "red"));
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
  if (flight) Object.assign(arrays, flown(x.at(step), y.at(step), flight.at(step), move));
  const mask = only?.at(shown);
  if (!mask && !((futureHidden || curvesGrow) && timing === "past")) return arrays;
  const kept = arrays.x.flatMap((x, index) => ((mask ? isSet(mask, index) : Number(x) <= shown) ? [index] : []));
  return mapArrays(arrays, (values) => kept.map((index) => values[index]));
}

/** A shape on its way from the step before. One with a missing corner has no way to come, and just appears. */
function between(track: Track<number[]>, step: number, move: number): number[] {
  const to = track.at(step);
  if (move === 1) return to;
  const from = track.at(step - 1);
  if (move === 0) return from;
  return [...from, ...to].some(Number.isNaN) ? to : from.map((value, index) => value + (to[index] - value) * move);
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
  if ([...from, ...to].flat().some(Number.isNaN)) return {};
  const along = (axis: number) => from.map((spot, index) => spot[axis] + (to[index][axis] - spot[axis]) * move);
  return { x: along(0), y: along(1) };
}

/** A vector on its way to a new tail and a new size. Once the move is over it has gone into w. */
function flown(x: number[], y: number[], [tailX, tailY, scale]: number[], move: number) {
  const share = Math.sin(Math.min(1, move / LANDS_AT) * Math.PI / 2);
  const along = (values: number[], tail: number) =>
    move < 1 ? values.map((value) => value + (tail + (value - values[0]) * scale - value) * share) : [];
  return { x: along(x, tailX), y: along(y, tailY) };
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
