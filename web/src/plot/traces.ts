/** A trace's arrays at a moment of the run. */

import { isMoving, isSet } from "../engine/wire.ts";
import type { Row, Trace, Track } from "../messages.ts";
import type { Moment } from "../state/player.ts";

export type Arrays = Record<string, unknown[]>;
/** The browser's own points, and the one that is being pointed at, or −1. */
export type Points = { rows: Row[]; pointed: number };

export function arraysAt(trace: Trace, { step, move, futureHidden }: Moment, { rows, pointed }: Points): Arrays {
  const { plotly, only, timing, glides, source, by_point } = trace;
  const entry = (name: string, index: number) => (plotly[name] as unknown[][])[index];
  if (by_point) return { x: entry("x", pointed) ?? [], y: entry("y", pointed) ?? [] };
  if (source) {
    const own = source === "numbers" ? rows : rows.filter((row) => row[2] > 0 === (source === "red"));
    const places = { x: own.map((row) => row[0]), y: own.map((row) => row[1]) };
    return source === "numbers" ? { ...places, text: rows.map((_, index) => String(index + 1)) } : places;
  }
  const shown = move === 1 || timing === "lead" ? step : step - 1;
  const arrays: Arrays = {};
  for (const [name, value] of Object.entries(plotly)) {
    if (Array.isArray(value)) arrays[name] = value;
    else if (isMoving(value)) {
      arrays[name] = between(value as Track<number[]>, glides ? step : shown, glides ? move : 1);
    }
  }
  const mask = only?.at(shown);
  if (!mask && !(futureHidden && timing === "past")) return arrays;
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

export function areEqual(arrays: Arrays, other?: Arrays): boolean {
  return Object.entries(arrays).every(([name, values]) =>
    values.length === other?.[name]?.length && values.every((value, index) => Object.is(value, other[name][index]))
  );
}

/** Plotly keeps and changes the arrays that it is given, and does not redraw a trace that has become empty. */
export function forPlotly(arrays: Arrays): Arrays {
  return mapArrays(arrays, (values) => (values.length ? values.slice() : [null]));
}

function mapArrays(arrays: Arrays, change: (values: unknown[]) => unknown[]): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, change(values)]));
}
