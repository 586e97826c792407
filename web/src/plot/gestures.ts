/** What a pointer does on a plane: edit points with the chosen tool, drag a named handle, or pick a spot. */

import type { Row } from "../messages.ts";
import { addPoint, rows, setPoint } from "../state/points.ts";
import { editing } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { canEdit, editingLocked, type SendGesture, tool, wholeNumbers } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { number } from "../text/numerals.ts";
import { gripsOf } from "./layout.ts";
import { pointed } from "./look.ts";
import type { Plot } from "./plot.ts";

const REACH_PX = { mouse: 12, touch: 22 };
const HANDLE_EXTRA_PX = 6;
const DRAG_STARTS_PX = 4;

const reachOf = ({ pointerType }: PointerEvent) => REACH_PX[pointerType === "touch" ? "touch" : "mouse"];

/** The handle within reach, which may be one that is held anywhere along it, and the point, or −1. */
type Target = { handle?: string; anywhere: boolean; index: number };
type Press = Target & { start: PointerEvent; edited?: boolean; dragged?: boolean };

/** The presses that took hold of a handle, which the pen then leaves alone. */
export const onHandles = new WeakSet<Event>();

/** What a click or Enter does at a spot, on the point with this index, or on none if it is −1. */
export function applyTool(spot: number[], index: number, send: SendGesture, gesture?: object) {
  if (tool.value === "pick" || tool.value === "ask") send(tool.value, { spot });
  else if (tool.value === "erase") setPoint(index, null, gesture);
  else if (index < 0) paint(spot, gesture); // On a point it would add a twin that nobody can see.
}

/** Add a point with the brush, if that is the tool. Rounding can put it on another, and then it is left out. */
function paint([x, y]: number[], gesture?: object): boolean {
  if (typeof tool.value !== "number") return false;
  const row: Row = [x, y, tool.value];
  return !rows.value.some((other) => String(other) === String(row)) && addPoint(row, gesture);
}

/** In the plane of the weights there are no points, and only handles. */
export function listenForGestures(
  plot: Plot,
  hasPoints: boolean,
  send: SendGesture,
  showPlace: (text: string) => void,
) {
  const { surface } = plot;
  const inForce = () => (hasPoints ? tool.value : null);
  let press: Press | undefined;

  surface.addEventListener("pointerdown", (event) => {
    // A click that closes a menu is meant to do no more than that, and the menu says so by preventing it.
    if (event.button !== 0 || !event.isPrimary || event.defaultPrevented) return;
    surface.setPointerCapture(event.pointerId);
    press = { start: event, ...targetOf(event) };
    pointAt(event);
    if (press.handle) onHandles.add(event);
    else if (inForce() === "erase") erase(event, press);
    // A finger may be starting to scroll, so it adds only when it lifts.
    else if (hasPoints && press.index < 0 && event.pointerType !== "touch" && paint(spotOf(event), press)) {
      press.index = rows.value.length - 1;
      press.edited = true;
    }
  });

  surface.addEventListener("pointermove", (event) => {
    const [[x, y], { handle, index }] = [spotOf(event), press ?? targetOf(event)];
    showPlace(`(${number(x)}, ${number(y)})`);
    if (!press) pointAt(event);
    const isPointing = inForce() === "pick" || (inForce() === "erase" && index >= 0);
    surface.style.cursor = handle ? "grab" : isPointing ? "pointer" : index >= 0 ? "move" : "";
    if (press?.start.pointerId !== event.pointerId) return;
    const { clientX, clientY } = press.start;
    press.dragged ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_STARTS_PX;
    if (!press.dragged) return;
    if (handle) send(handle, { spot: [x, y] }, press);
    else if (editingLocked.value && editing.value && hasPoints) client.warn(t("locked"));
    else if (inForce() === "erase") erase(event, press);
    else if (rows.value[index]) setPoint(index, [x, y, rows.value[index][2]], press);
  });

  // Only a press that moves is a drag.
  surface.addEventListener("pointerup", () => {
    if (!press || press.edited || press.dragged || (press.handle && !press.anywhere)) return;
    const { x, y } = plot.locate(press.start);
    // A finger drags a point from further away than a tap would hide a new one under it.
    const index = press.index < 0 ? -1 : nearest(press.start, rows.value, REACH_PX.mouse - reachOf(press.start));
    if (hasPoints) applyTool(inForce() === "pick" ? [x, y] : spotOf(press.start), index, send, press);
  });

  surface.addEventListener("lostpointercapture", () => (press = undefined));

  surface.addEventListener("pointerleave", ({ pointerType }) => {
    showPlace("");
    if (pointerType !== "touch") pointed.value = -1; // The place of the last touch stays "hovered".
  });

  // A finger on a point or a handle drags it. Anywhere else it scrolls the page.
  const keepStill = (event: Event) => press && (press.handle || press.index >= 0) && event.preventDefault();
  surface.addEventListener("touchstart", keepStill, { passive: false });

  function erase(event: PointerEvent, press: Press) {
    const { index } = targetOf(event);
    press.edited ||= index >= 0;
    setPoint(index, null, press);
  }

  function pointAt(event: PointerEvent) {
    pointed.value = nearest(event, plot.panel?.pointable ?? [], HANDLE_EXTRA_PX);
  }

  /** It is rounded, and kept well inside the picture, which would otherwise move to show it. */
  function spotOf(event: PointerEvent): [number, number] {
    const { x, y } = plot.locate(event);
    const decimals = wholeNumbers.value ? [0, 0] : (hasPoints && editing.value?.decimals) || [2, 2];
    return plot.spans.map(({ low, high }, axis) => {
      const times = 10 ** decimals[axis];
      const units = Math.round([x, y][axis] * times);
      return Math.max(Math.ceil(low * times), Math.min(Math.floor(high * times), units)) / times + 0;
    }) as [number, number];
  }

  function targetOf(event: PointerEvent): Target {
    const index = hasPoints && canEdit.value ? nearest(event, rows.value) : -1;
    const handles = plot.panel?.layers.flatMap((layer) => Object.entries(layer.handles)) ?? [];
    const grips = gripsOf(plot.panel?.layers ?? []);
    const lines = handles.filter(([, spots]) => Array.isArray(spots[0])) as [string, number[][]][];
    const grip = grips[nearest(event, grips.map(([, spot]) => spot), HANDLE_EXTRA_PX)];
    // What can be held anywhere, such as a line, gives way to a grip and to a point.
    const line = index < 0 ? lines.find(([, spots]) => nearest(event, spots) >= 0) : undefined;
    return { handle: (grip ?? line)?.[0], anywhere: !grip, index };
  }

  /** The nearest of the spots that are within reach of the pointer, or −1. */
  function nearest(event: PointerEvent, spots: number[][], extraPixels = 0): number {
    const { x, y, xPerPixel, yPerPixel } = plot.locate(event);
    const pixels = spots.map((spot) => Math.hypot((spot[0] - x) / xPerPixel, (spot[1] - y) / yPerPixel));
    const [least, reach] = [Math.min(...pixels), reachOf(event)];
    return least <= reach + extraPixels ? pixels.lastIndexOf(least) : -1;
  }
}
