/** A square to draw on, with a pointer or the keyboard. Its value is the pen's places as x and y, and −1, −1 ends a stroke. */

import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { Button } from "./Button.tsx";
import type { Options, Widget } from "./choices.tsx";

const LIFT = [-1, -1];
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** As shares of the side: an arrow key's step, and the least move of a pointer that is kept. */
const [STRIDE, LEAST_MOVE] = [0.1, 0.03];

/** A stroke of one place is a dot. */
function pathOf(places: number[]): string {
  let path = "";
  for (let at = 0; at < places.length; at += 2) {
    if (places[at] >= 0) path += `${at && places[at - 2] >= 0 ? "L" : "M"}${places[at]} ${places[at + 1]}h0`;
  }
  return path;
}

export function Pad({ label, value, options, names, onChange }: Widget<number[]> & Options<number>) {
  const [[side, most], [clear, help, keys], id] = [options, names, useId()];
  /** The stroke that is being drawn, while the pen is down. */
  const stroke = useSignal<number[] | null>(null);
  const cursor = useSignal([3 * STRIDE * side, STRIDE * side].map(Math.round));
  const within = (place: number[]) => place.map((length) => Math.round(Math.max(0, Math.min(side, length))));

  const extend = (place: number[]) => {
    const drawn = stroke.value ?? [];
    stroke.value = value.length + drawn.length + 4 <= most ? [...drawn, ...place] : drawn;
  };
  const lift = () => {
    const drawn = stroke.value;
    stroke.value = null;
    if (drawn?.length) onChange([...value, ...drawn, ...LIFT]);
  };

  const follow = (event: PointerEvent) => {
    const pad = event.currentTarget as SVGElement;
    if (event.type === "pointerdown" && event.isPrimary && !event.button) pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = pad.getBoundingClientRect();
    const place = within([event.clientX - left, event.clientY - top].map((pixels) => (pixels * side) / width));
    const [x, y] = stroke.value?.slice(-2) ?? [];
    if (!(Math.hypot(place[0] - x, place[1] - y) < LEAST_MOVE * side)) extend(place);
  };
  const press = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      cursor.value = within(cursor.value.map((length, axis) => length + STRIDE * side * arrow[axis]));
      if (stroke.value) extend(cursor.value);
    } else if (event.key !== " " && event.key !== "Enter") return;
    else if (stroke.value) lift();
    else extend(cursor.value);
    event.preventDefault();
  };

  return (
    <div class="pad">
      <svg
        viewBox={`0 0 ${side} ${side}`}
        role="application"
        tabindex={0}
        aria-label={label}
        aria-describedby={id}
        onMouseDown={(event) => event.preventDefault()} // It takes no focus, so Space still plays the run.
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerUp={lift}
        onPointerCancel={lift}
        onKeyDown={press}
        onBlur={lift}
      >
        <path d={pathOf([...value, ...LIFT, ...stroke.value ?? []])} stroke-width={side / 12} />
        <circle class={stroke.value ? "down" : ""} cx={cursor.value[0]} cy={cursor.value[1]} r={side / 18} />
      </svg>
      <div>
        <b>{label}</b>
        <p class="note help">{help}</p>
        <p class="note keys" id={id}>{keys}</p>
        <Button name={clear} icon="erase" disabled={!value.length} onPress={() => onChange([])} />
      </div>
    </div>
  );
}
