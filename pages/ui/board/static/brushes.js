/** The brushes, and what a pointer does on the plane with each of them. */

/** @import {Chart} from "./chart.js" */
/** @import {Points} from "./points.js" */
/** @import {Labels, Row} from "./types.js" */
import { button, checkbox, make, write } from "./dom.js";
import { icon } from "./icons.js";
import { number } from "./text.js";

const REACH_PX = { mouse: 12, touch: 22 };
const DRAG_STARTS_PX = 4;
const OPEN_MENU = "[data-testid=stPopoverButton][aria-expanded=true]";

export class Brushes {
  brush = "red";
  whole = false;
  element = make("div", { class: "bar brushes" });
  /** @type {Record<string, HTMLButtonElement>} */
  buttons = {};

  /** @param {Points} points */
  constructor(points) {
    this.points = points;
  }

  get label() {
    return this.brush === "green" ? -1 : 1;
  }

  /** @param {Labels} labels */
  build(labels) {
    const brush = (/** @type {string} */ name, /** @type {string | undefined} */ colour) =>
      button(labels[name], icon(name, colour), () => {
        this.brush = name;
        this.draw();
      });
    this.buttons = {
      red: brush("red", "red"),
      green: brush("green", "green"),
      erase: brush("erase", undefined),
      undo: button(labels.undo, icon("undo"), () => this.points.undo(), true),
      redo: button(labels.redo, icon("redo"), () => this.points.redo(), true),
      clear: button(labels.clear, labels.clear, () => this.points.clear(), true),
    };
    const { red, green, erase, undo, redo, clear } = this.buttons;
    this.element.replaceChildren(
      make("div", { class: "group" }, red, green, erase),
      make("div", { class: "group" }, undo, redo, clear),
      checkbox(labels.whole, this.whole, (whole) => {
        this.whole = whole;
      }),
    );
  }

  draw() {
    if (this.brush === "erase" && !this.points.rows.length) this.brush = "red";
    for (const name of ["red", "green", "erase"]) {
      this.buttons[name].ariaPressed = String(name === this.brush);
      this.buttons[name].disabled = !this.points.limits;
    }
    this.buttons.undo.disabled = !this.points.past.length;
    this.buttons.redo.disabled = !this.points.future.length;
  }

  /**
   * A click adds a point, even on top of another. A press on a point that then moves drags it.
   * @param {Chart} chart
   */
  attach(chart) {
    const { surface } = chart;
    const readout = surface.appendChild(make("output", { class: "readout", "aria-hidden": "true" }));
    /** @type {{start: PointerEvent, index: number, edited: boolean, dragged: boolean} | null} */
    let press = null;

    /** @param {PointerEvent} event */
    const spot = (event) => {
      const { x, y } = chart.locate(event);
      const decimals = (!this.whole && this.points.limits?.decimals) || [0, 0];
      return [x, y].map((value, axis) => Number(value.toFixed(decimals[axis])) + 0);
    };
    /** @param {PointerEvent} event */
    const add = (event) => {
      const row = /** @type {Row} */ ([...spot(event), this.label]);
      // The second click of a double click would leave a twin that nobody can see.
      return !this.points.rows.some((other) => String(other) === String(row)) && this.points.add(row);
    };
    /** @param {PointerEvent} event */
    const erase = (event) => {
      const index = this.under(chart, event);
      if (!press || index < 0) return;
      this.points.remove(index, press.edited);
      press.edited = true;
    };

    surface.addEventListener("pointerdown", (event) => {
      // A click that closes one of the page's menus is meant to do no more than that.
      if (event.button !== 0 || !event.isPrimary || !this.points.limits || document.querySelector(OPEN_MENU)) return;
      surface.setPointerCapture(event.pointerId);
      press = { start: event, index: this.under(chart, event), edited: false, dragged: false };
      if (this.brush === "erase") erase(event);
      else if (press.index < 0 && event.pointerType !== "touch" && add(event)) {
        // A finger may be starting to scroll, so it adds only when it lifts.
        press = { ...press, index: this.points.rows.length - 1, edited: true };
      }
    });
    surface.addEventListener("pointermove", (event) => {
      if (!this.points.limits) return;
      const [x, y] = spot(event);
      write(readout, `(${number(x)}, ${number(y)})`);
      const near = press || this.under(chart, event) >= 0;
      surface.style.cursor = !near ? "" : this.brush === "erase" ? "pointer" : "move";
      if (!press || press.start.pointerId !== event.pointerId) return;
      press.dragged ||=
        Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > DRAG_STARTS_PX;
      const row = this.points.rows[press.index];
      if (!press.dragged) return;
      if (this.brush === "erase") erase(event);
      else if (row && this.points.set(press.index, [x, y, row[2]], press.edited)) press.edited = true;
    });
    surface.addEventListener("pointerup", () => {
      if (press && !press.edited && !press.dragged && this.brush !== "erase") add(press.start);
    });
    surface.addEventListener("lostpointercapture", () => {
      press = null;
    });
    // A finger on a point drags it. Anywhere else it scrolls the page.
    surface.addEventListener("touchstart", (event) => press && press.index >= 0 && event.preventDefault(), {
      passive: false,
    });
  }

  /**
   * The nearest point within reach of the pointer, or −1.
   * @param {Chart} chart
   * @param {PointerEvent} event
   */
  under(chart, event) {
    const { x, y, perPixel } = chart.locate(event);
    const pixels = this.points.rows.map((row) => Math.hypot((row[0] - x) / perPixel[0], (row[1] - y) / perPixel[1]));
    const least = Math.min(...pixels);
    return least <= REACH_PX[event.pointerType === "touch" ? "touch" : "mouse"] ? pixels.lastIndexOf(least) : -1;
  }
}
