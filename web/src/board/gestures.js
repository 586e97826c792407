/** What a pointer does on a plane: edit points with the chosen brush, drag a named handle, or pick a spot. */

/** @import {Brushes} from "./brushes.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Row} from "./types.js" */
import { make, write } from "./dom.js";
import { number } from "../text/text.js";

const REACH_PX = { mouse: 12, touch: 22 };
const HANDLE_EXTRA_PX = 6;
const DRAG_STARTS_PX = 4;

export class Gestures {
  /** @type {{start: PointerEvent, handle: string, anywhere: boolean, index: number, edited: boolean, dragged: boolean} | null} */
  press = null;

  /**
   * @param {Chart} chart
   * @param {Brushes} brushes
   * @param {boolean} hasPoints In the plane of the weights there are only handles.
   * @param {(point: number) => void} pointAt
   */
  constructor(chart, brushes, hasPoints, pointAt) {
    this.hasPoints = hasPoints;
    this.pointAt = pointAt;
    this.chart = chart;
    this.brushes = brushes;
    this.points = brushes.points;
    const { surface } = chart;
    this.coordinates = surface.appendChild(make("output", { class: "coordinates", "aria-hidden": "true" }));
    surface.addEventListener("pointerdown", (event) => this.down(event));
    surface.addEventListener("pointermove", (event) => this.move(event));
    surface.addEventListener("pointerup", () => this.up());
    surface.addEventListener("lostpointercapture", () => {
      this.press = null;
    });
    // On a touch screen the place of the last touch stays "hovered".
    surface.addEventListener("pointerleave", ({ pointerType }) => {
      write(this.coordinates, "");
      if (pointerType !== "touch") pointAt(-1);
    });
    // A finger on a point or a handle drags it. Anywhere else it scrolls the page.
    const holding = () => this.press && (this.press.handle || this.press.index >= 0);
    surface.addEventListener("touchstart", (event) => holding() && event.preventDefault(), { passive: false });
  }

  get tool() {
    return this.hasPoints ? this.brushes.tool : "";
  }

  /** @param {PointerEvent} event */
  down(event) {
    // A click that closes a menu is meant to do no more than that, and the menu says so by preventing it.
    if (event.button !== 0 || !event.isPrimary || event.defaultPrevented) return;
    this.chart.surface.setPointerCapture(event.pointerId);
    this.press = { start: event, ...this.under(event), edited: false, dragged: false };
    this.pointAt(this.nearest(event, this.chart.pointable, HANDLE_EXTRA_PX));
    this.chart.held = Boolean(this.press.handle);
    if (this.press.handle) return;
    if (this.tool === "erase") this.erase(event);
    // A finger may be starting to scroll, so it adds only when it lifts.
    else if (this.press.index < 0 && event.pointerType !== "touch" && this.add(event)) {
      Object.assign(this.press, { index: this.points.rows.length - 1, edited: true });
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press, brushes } = this;
    const [x, y] = this.spot(event);
    write(this.coordinates, `(${number(x)}, ${number(y)})`);
    const { handle, index } = press ?? this.under(event);
    if (!press) this.pointAt(this.nearest(event, this.chart.pointable, HANDLE_EXTRA_PX));
    const pointing = this.tool === "pick" || (this.tool === "erase" && index >= 0);
    this.chart.surface.style.cursor = handle ? "grab" : pointing ? "pointer" : index >= 0 ? "move" : "";
    if (press?.start.pointerId !== event.pointerId) return;
    press.dragged ||=
      Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > DRAG_STARTS_PX;
    const row = this.points.rows[index];
    if (!press.dragged) return;
    if (handle) brushes.send(handle, [x, y], press);
    else if (brushes.locked && this.points.limits && this.hasPoints) brushes.hindered();
    else if (this.tool === "erase") this.erase(event);
    else if (row) this.points.set(index, [x, y, row[2]], press);
  }

  /** A click adds a point even on top of another. Only a press that moves is a drag. */
  up() {
    const { press, brushes } = this;
    if (!press || press.edited || press.dragged || (press.handle && !press.anywhere)) return;
    const { x, y } = this.chart.locate(press.start);
    if (this.tool === "pick") brushes.send("pick", [x, y]);
    else if (this.tool === "ask") brushes.send("ask", this.spot(press.start));
    else this.add(press.start);
  }

  /** @param {PointerEvent} event */
  add(event) {
    if (!this.hasPoints || !this.brushes.label) return false;
    const row = /** @type {Row} */ ([...this.spot(event), this.brushes.label]);
    // The second click of a double click would leave a twin that nobody can see.
    return (
      !this.points.rows.some((other) => String(other) === String(row)) && this.points.add(row, this.press ?? undefined)
    );
  }

  /** @param {PointerEvent} event */
  erase(event) {
    const { index } = this.under(event);
    if (!this.press || index < 0) return;
    this.points.set(index, null, this.press);
    this.press.edited = true;
  }

  /** @param {PointerEvent} event */
  spot(event) {
    const { x, y } = this.chart.locate(event);
    const decimals = this.brushes.preferences.whole
      ? [0, 0]
      : (this.hasPoints && this.points.limits?.decimals) || [2, 2];
    return [x, y].map((value, axis) => Number(value.toFixed(decimals[axis])) + 0);
  }

  /**
   * The handle within reach of the pointer, or "", and the point, or −1.
   * @param {PointerEvent} event
   */
  under(event) {
    const index = this.hasPoints && this.brushes.editing ? this.nearest(event, this.points.rows, 0) : -1;
    const handles = this.chart.layers.flatMap((layer) => Object.entries(layer.handles));
    const grips = handles.filter(([, spot]) => !Array.isArray(spot[0]));
    const grip =
      grips[
        this.nearest(
          event,
          grips.map(([, spot]) => spot),
          HANDLE_EXTRA_PX,
        )
      ];
    // What can be held anywhere, such as a line, gives way to a grip and to a point.
    const whole = handles.find(([, spots]) => Array.isArray(spots[0]) && this.nearest(event, spots, 0) >= 0);
    return { handle: (grip ?? (index < 0 ? whole : null))?.[0] ?? "", anywhere: !grip, index };
  }

  /**
   * The nearest of the spots that are within reach of the pointer, or −1.
   * @param {PointerEvent} event
   * @param {any[]} spots
   * @param {number} extra More reach, in pixels.
   */
  nearest(event, spots, extra) {
    const { x, y, perPixel } = this.chart.locate(event);
    const pixels = spots.map((spot) => Math.hypot((spot[0] - x) / perPixel[0], (spot[1] - y) / perPixel[1]));
    const least = Math.min(...pixels);
    return least <= REACH_PX[event.pointerType === "touch" ? "touch" : "mouse"] + extra
      ? pixels.lastIndexOf(least)
      : -1;
  }
}
