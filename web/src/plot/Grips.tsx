/** The keyboard on a plane: a ring for each thing that can be dragged, and a cursor that does what a click does. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { ownVote } from "../classroom/student.ts";
import type { Label, Layer } from "../messages.ts";
import { rows, setPoint } from "../state/points.ts";
import { card, locked, visit } from "../state/screen.ts";
import { caughtUp } from "../state/session.ts";
import { type SendGesture, tool, wholeNumbers } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { number } from "../text/numerals.ts";
import { applyTool } from "./gestures.ts";
import { gripsOf } from "./layout.ts";
import { pointed } from "./look.ts";
import type { Plot } from "./plot.ts";

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** What Python's handles are called. The others are points if they are numbered, and otherwise just handles. */
const NAMES: Record<string, Label> = {
  move: "gripMove",
  turn: "gripTurn",
  guess: "gripGuess",
  w: "gripW",
  tip: "gripW",
  start: "gripStart",
  ask: "gripAsk",
};
/** Where the two ends of a line that is yet to be drawn wait, in shares of the box from its top left. */
const LEVEL_LINE = [0.25, 0.5, 0.75, 0.5];

type Shared = { plot: Plot; send: SendGesture };

export function Grips({ plot, layers, hasPoints, send }: Shared & { layers: Layer[]; hasPoints: boolean }) {
  const nameOf = (name: string) =>
    /^\d+$/.test(name) ? t("gripPoint", { number: Number(name) + 1 }) : t(NAMES[name] ?? "grip");
  return (
    <>
      {hasPoints && tool.value && <Cursor key={visit.value} plot={plot} send={send} layers={layers} />}
      {gripsOf(layers).map(([name, spot]) => (
        <Grip
          key={name}
          plot={plot}
          name={nameOf(name)}
          spot={spot}
          onMove={(spot, drag) => send(name, { spot }, drag)}
        />
      ))}
      {hasPoints && locked.value && card.value?.question?.form === "line" && <LineEnds plot={plot} send={send} />}
    </>
  );
}

/** Where an arrow key takes a spot, if it is one. With Shift the step is a tenth as long. */
function nudged(plot: Plot, spot: number[], { key, shiftKey }: KeyboardEvent, isWhole = false): number[] | undefined {
  return ARROWS[key] && plot.spans.map(({ low, high }, axis) => {
    const step = isWhole ? 1 : plot.plane!.strides[axis] / (shiftKey ? 10 : 1);
    const moved = Number((Math.round(100 * (spot[axis] / step + ARROWS[key][axis])) * step / 100).toPrecision(14));
    return ARROWS[key][axis] && moved >= low && moved <= high ? moved : spot[axis];
  });
}

type RingProps = { plot: Plot; name: string; spot: number[]; help: string; onKey: (event: KeyboardEvent) => unknown };

/** `onKey` tells whether it used the key. */
function Ring({ plot, name, spot, help, onKey, onBlur }: RingProps & { onBlur?: () => void }) {
  const [left, bottom] = plot.plane!.pixelsTo(spot[0], spot[1]);
  const words = `${name} (${number(spot[0])}, ${number(spot[1])})`;
  const ring = { role: "application", tabIndex: 0, "aria-label": words, "aria-description": help, onBlur } as const;
  const style = { left: `${left}px`, bottom: `${bottom}px` };
  return (
    <>
      <div class="grip" style={style} onKeyDown={(event) => onKey(event) && event.preventDefault()} {...ring} />
      <p class="grip-help">
        <b aria-live="polite">{words}</b> {help}
      </p>
    </>
  );
}

type GripProps = { plot: Plot; name: string; spot: number[]; onMove: (spot: number[], drag: object) => void };

function Grip({ plot, name, spot, onMove }: GripProps) {
  // Python may round a spot, or be yet to hear of it. Until the handle moves, each press goes on from the last.
  const drag = useRef<{ from?: string; to?: number[] }>({});
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && locked.value) return checkAnswer(plot);
    const { from, to = spot } = drag.current;
    const next = nudged(plot, caughtUp.value && from !== String(spot) ? spot : to, event);
    if (next) onMove(next, Object.assign(drag.current, { from: String(spot), to: next }));
    return next;
  };
  const help = locked.value ? t("gripHelpCheck") : t("gripHelp");
  return <Ring {...{ plot, name, spot, help, onKey }} onBlur={() => (drag.current = {})} />;
}

function checkAnswer({ frame }: Plot) {
  frame.closest(".board")?.querySelector<HTMLFormElement>("form.question")?.requestSubmit();
  return true;
}

/** A line that is the answer to a question goes by two spots. */
function LineEnds({ plot, send }: Shared) {
  const given = ownVote.value ?? card.value?.question?.given.map(Number);
  const shares = given?.length === 4 ? given : LEVEL_LINE;
  const [[left, right], [bottom, top]] = plot.plane!.box;
  return [0, 2].map((end) => {
    const spot = [left + shares[end] * (right - left), top - shares[end + 1] * (top - bottom)];
    const onMove = ([x, y]: number[], drag: object) =>
      send("draw", { spot: shares.toSpliced(end, 2, (x - left) / (right - left), (top - y) / (top - bottom)) }, drag);
    return <Grip key={end} plot={plot} name={t("gripEnd")} spot={spot} onMove={onMove} />;
  });
}

/** The points in their order: the browser's own, or those that Python drew. */
function pointsOf(layers: Layer[]): number[][] {
  const { x, y } = layers.find(({ name }) => name === "red")?.traces[0].plotly ?? {};
  return Array.isArray(x) && Array.isArray(y) ? x.map((across, index) => [across, y[index]]) : rows.value;
}

function Cursor({ plot, layers, send }: Shared & { layers: Layer[] }) {
  const [place, carried, chosen] = [useSignal<number[] | null>(null), useSignal<object | null>(null), useSignal(0)];
  const [points, isPicking, { box, strides }] = [pointsOf(layers), tool.value === "pick", plot.plane!];
  const middle = box.map(([low, high], axis) => Math.round((low + high) / 2 / strides[axis]) * strides[axis]);
  const spot = ((isPicking ? points[chosen.value] ?? points[0] : place.value) ?? middle).slice(0, 2);
  const isHere = (point?: number[]) => point?.[0] === spot[0] && point[1] === spot[1];
  // Of two points in one place, it is on the one that it went to.
  const index = isHere(points[chosen.value]) ? chosen.value : points.findIndex(isHere);
  const isBrush = typeof tool.value === "number";

  const jump = (by: number) => {
    chosen.value = pointed.value = index < 0 ? 0 : (index + by + points.length) % points.length;
    [place.value, carried.value] = [points[chosen.value]?.slice() ?? spot, null];
  };
  const onKey = (event: KeyboardEvent) => {
    const [key, next] = [event.key.toLowerCase(), nudged(plot, spot, event, wholeNumbers.value)];
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (key === "n") jump(event.shiftKey ? -1 : 1);
    else if (next && isPicking) jump(ARROWS[event.key][0] - ARROWS[event.key][1]);
    else if (next) {
      if (carried.value && index >= 0) {
        setPoint(chosen.value = index, [next[0], next[1], points[index][2]], carried.value);
      }
      place.value = next;
    } else if (key !== "enter") return false;
    else if (isBrush && index >= 0) carried.value = carried.value ? null : {};
    else applyTool(spot, index, send);
    return true;
  };
  const name = index < 0 ? t("cursor") : t("gripPoint", { number: index + 1 });
  const brushHelp = index < 0 ? "cursorHelp" : carried.value ? "carryHelp" : "pointHelp";
  const help = t(isPicking ? "pickHelp" : isBrush ? brushHelp : "cursorHelp");
  return <Ring {...{ plot, name, spot, help, onKey }} onBlur={() => ([carried.value, pointed.value] = [null, -1])} />;
}
