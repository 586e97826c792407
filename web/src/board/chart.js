/** One Plotly chart, drawn at a moment of the run. */

/** @import {Moment, Panel, Row, Trace} from "./types.js" */
import { make } from "./dom.js";
import { repaint, replaceTraces } from "./repaint.js";
import { isSet, Track } from "../engine/wire.js";

const LETTER_PX = 8;
const TICKED_LETTERS = 19;
const FADED = 0.22;
/** These have flat axes that are given, so their traces can be replaced without a full draw. */
export const SQUARE = ["plane", "weights", "sketch"];

/** @returns {any} */
export function plotly() {
  return /** @type {any} */ (globalThis).Plotly;
}

/**
 * @typedef {object} Look What a chart needs from the board around it.
 * @property {(name: string) => string} colour
 * @property {(layer: import("./types.js").Layer) => boolean} shows
 * @property {Row[]} rows
 * @property {string} lit The layer whose term is being pointed at, if any. The others fade.
 * @property {number} pointed The point that is being pointed at, or −1.
 * @property {number} scale The size of type and marks, where 1 suits a 720-pixel screen.
 * @property {number} [leastType] In pixels.
 */

export class Chart {
  /**
   * @param {{l: number, r: number, t: number, b: number}} margin Fixed, so that the axes never shift.
   * @param {() => void} resized
   */
  constructor(margin, resized) {
    this.margin = margin;
    this.canvas = make("div", { class: "canvas", "aria-hidden": "true" });
    /** It covers exactly the axes, and takes the pointer. */
    this.surface = make("div", { class: "surface" });
    this.element = make("div", { class: "chart" }, this.canvas, this.surface);
    this.size = { width: 0, height: 0 };
    this.structure = "";
    /** Whether the last press took hold of a handle. */
    this.held = false;
    /** @type {import("./types.js").Layer[]} Those on show. */
    this.layers = [];
    /** @type {number[][]} */
    this.pointable = [];
    /** @type {Record<string, any[]>[]} */
    this.drawn = [];
    /** @type {object | undefined} Where the person has turned a scene to. */
    this.camera = undefined;
    this.observer = new ResizeObserver(() => {
      this.measure();
      resized();
    });
    this.observer.observe(this.element);
  }

  measure() {
    const { width, height } = this.element.getBoundingClientRect();
    this.size = { width: Math.floor(width), height: Math.floor(height) };
  }

  close() {
    this.observer.disconnect();
    plotly().purge(this.canvas);
  }

  /**
   * @param {Panel} panel
   * @param {Moment} moment
   * @param {Look} look
   * @param {Record<string, any>} [xaxis] Settings for the horizontal axis, over the panel's own.
   */
  draw(panel, moment, look, xaxis = {}) {
    if (!this.size.width || !this.size.height) return;
    this.layers = panel.layers.filter(look.shows);
    this.pointable = panel.pointable ?? [];
    const traces = this.layers.flatMap((layer) => layer.traces);
    const data = traces.map((trace) => dataAt(trace, moment, look));
    const lit = this.layers.filter(({ name }) => name === look.lit).flatMap((layer) => layer.traces);
    const styles = traces.map((trace, index) => ({
      ...Object.fromEntries(Object.entries(trace.plotly).filter(([name]) => !(name in data[index]))),
      ...(lit.length && !lit.includes(trace) ? { opacity: FADED * (trace.plotly.opacity ?? 1) } : {}),
    }));
    const margin = Object.fromEntries(
      Object.entries(this.margin).map(([side, px]) => [
        side,
        Math.round(px * Math.max(look.scale, (look.leastType ?? 0) / 15)),
      ]),
    );
    const layout = {
      font: { size: 15, color: "@ink", family: "Gamma, Source Sans, sans-serif" },
      paper_bgcolor: "@paper",
      plot_bgcolor: "@paper",
      showlegend: false,
      ...panel.layout,
      xaxis: { ...panel.layout.xaxis, ...xaxis },
      margin: { ...margin, autoexpand: false },
      ...this.size,
    };
    // Large type on a small picture has room for every second tick.
    const crowded = this.size.width < TICKED_LETTERS * (look.leastType ?? 0) ? ["xaxis", "yaxis"] : [];
    for (const name of crowded) {
      const axis = Object(layout)[name];
      if (axis?.dtick) Object.assign(layout, { [name]: { ...axis, dtick: 2 * axis.dtick } });
    }
    if (panel.layout.meta === "names along x")
      layout.xaxis.ticktext = staggered(layout.xaxis.ticktext, (this.size.width - margin.l) / (LETTER_PX * look.scale));
    // An axis that follows its data needs a full draw when a curve changes; the plane's axes are given.
    const curves = traces.flatMap((trace, index) => (trace.timing === "past" ? [index] : []));
    const changed = data.flatMap((entry, index) => (same(entry, this.drawn[index]) ? [] : [index]));
    const unclipped = styles.some((/** @type {any} */ style) => style.cliponaxis === false);
    const axes = JSON.stringify([layout, look.colour("ink"), look.scale, unclipped, !traces.length]);
    const structure = axes + JSON.stringify(styles);
    const solid = panel.kind === "scene";
    if (structure !== this.structure || changed.some((index) => solid || curves.includes(index))) {
      const [themed, frame] = dress([styles, layout], solid ? { ...look, leastType: 0 } : look);
      const whole = themed.map((/** @type {object} */ style, /** @type {number} */ index) => ({
        ...style,
        ...copy(data[index]),
        // A scene loses a trace that has only a gap in it.
        visible: !solid || data[index].x.some(Number.isFinite),
      }));
      if (solid && this.camera) frame.scene.camera = this.camera;
      const config = { staticPlot: !solid, displayModeBar: false, scrollZoom: false };
      if (SQUARE.includes(panel.kind) && traces.length) {
        const blank = { x: [null], y: [null], mode: "markers", cliponaxis: !unclipped };
        if (!this.structure.startsWith(axes)) plotly().react(this.canvas, [blank], frame, config);
        replaceTraces(this.canvas, whole);
      } else plotly().react(this.canvas, whole, frame, config);
      if (solid && !this.structure) this.followCamera();
      this.surface.style.inset = `${margin.t}px ${margin.r}px ${margin.b}px ${margin.l}px`;
    } else repaint(this.canvas, new Map(changed.map((index) => [index, copy(data[index])])));
    this.structure = structure;
    this.drawn = data;
  }

  /** Each step draws a scene anew, perhaps in the middle of a turn, so the camera is noted as it moves. */
  followCamera() {
    for (const name of ["plotly_relayouting", "plotly_relayout"]) {
      /** @type {any} */ (this.canvas).on(name, (/** @type {any} */ change) => {
        this.camera = change["scene.camera"] ?? this.camera;
      });
    }
  }

  /**
   * The one place where the screen becomes data.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {{x: number, y: number, perPixel: [number, number]}} Held inside the axes.
   */
  locate({ clientX, clientY }) {
    const box = this.surface.getBoundingClientRect();
    const { xaxis, yaxis } = /** @type {any} */ (this.canvas).layout;
    /** @type {(range: number[], share: number) => number} */
    const along = ([low, high], share) => low + (high - low) * Math.max(0, Math.min(1, share));
    return {
      x: along(xaxis.range, (clientX - box.left) / box.width),
      y: along(yaxis.range, (box.bottom - clientY) / box.height),
      perPixel: [(xaxis.range[1] - xaxis.range[0]) / box.width, (yaxis.range[1] - yaxis.range[0]) / box.height],
    };
  }
}

/**
 * @param {Trace} trace
 * @param {number} step
 * @param {Row[]} rows
 */
export function isDrawn(trace, step, rows) {
  return dataAt(trace, { step, move: 1, futureHidden: false }, { rows, pointed: -1 }).x.some(Number.isFinite);
}

/**
 * Names along an axis, on two rows, and cut to the room that each then has.
 * @param {string[]} names They are markup, in which people's own signs are entities.
 * @param {number} letters How many fit along the axis.
 */
function staggered(names, letters) {
  const room = Math.min((2 * letters) / names.length, letters / 2) - 1;
  return names.map((name, index) => {
    let used = 0;
    const kept = (name.match(/&#?\w+;|./gu) ?? []).filter((sign) => {
      used += /[\u3000-\uffef]/.test(sign) ? 2 : 1;
      return used <= room;
    });
    return `${index % 2 ? "\u00a0<br>" : ""}${kept.join("")}${used > room ? "…" : ""}`;
  });
}

/**
 * A trace's arrays at a moment.
 * @param {Trace} trace
 * @param {Moment} moment
 * @param {{rows: Row[], pointed: number}} look
 * @returns {Record<string, any[]>}
 */
function dataAt({ plotly: style, only, timing, glides, source, by_point }, moment, { rows, pointed }) {
  const { step, move, futureHidden } = moment;
  if (by_point) return { x: style.x[pointed] ?? [], y: style.y[pointed] ?? [] };
  if (source) {
    const own = source === "numbers" ? rows : rows.filter((row) => row[2] > 0 === (source === "red"));
    const places = { x: own.map((row) => row[0]), y: own.map((row) => row[1]) };
    if (source !== "numbers") return places;
    const textposition = rows.map((_, index) => style.textposition[index] ?? "middle right");
    return { ...places, text: rows.map((_, index) => String(index + 1)), textposition };
  }
  const shown = move === 1 || timing === "lead" ? step : step - 1;
  /** @type {Record<string, any[]>} */
  const data = {};
  for (const [name, value] of Object.entries(style)) {
    if (value instanceof Track) data[name] = glides ? between(value, step, move) : value.at(shown);
    else if (Array.isArray(value)) data[name] = value;
  }
  const mask = only?.at(shown);
  if (!mask && !(futureHidden && timing === "past")) return data;
  const kept = data.x.flatMap((x, index) => ((mask ? isSet(mask, index) : x <= shown) ? [index] : []));
  return Object.fromEntries(Object.entries(data).map(([name, values]) => [name, kept.map((index) => values[index])]));
}

/**
 * A shape on its way from the step before. One with a missing corner has no way to come, and just appears.
 * @param {Track} track
 * @param {number} step
 * @param {number} move
 * @returns {number[]}
 */
function between(track, step, move) {
  const to = track.at(step);
  if (move === 1) return to;
  /** @type {number[]} */
  const from = track.at(step - 1);
  if (move === 0) return from;
  return [...from, ...to].some(Number.isNaN) ? to : from.map((value, index) => value + (to[index] - value) * move);
}

/**
 * @param {Record<string, any[]>} data
 * @param {Record<string, any[]> | undefined} other
 */
function same(data, other) {
  return Object.entries(data).every(
    ([name, values]) =>
      values.length === other?.[name]?.length && values.every((value, index) => Object.is(value, other[name][index])),
  );
}

/**
 * Plotly keeps and changes the arrays that it is given, and does not redraw a trace that has become empty.
 * @param {Record<string, any[]>} data
 */
function copy(data) {
  return Object.fromEntries(
    Object.entries(data).map(([name, values]) => [name, values.length ? values.slice() : [null]]),
  );
}

/**
 * Give "@name" colours their values in the theme, and scale the sizes of type and marks.
 * @param {any} value
 * @param {Look} look
 * @returns {any}
 */
function dress(value, look, key = "", parent = "") {
  if (Array.isArray(value)) return value.map((entry) => dress(entry, look, key, parent));
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, dress(entry, look, name, key)]));
  }
  if (key.endsWith("color") && String(value).startsWith("@")) return look.colour(value.slice(1));
  if (key === "size" && parent.endsWith("font")) return Math.max(value * look.scale, look.leastType ?? 0);
  return key === "size" || (key === "width" && parent === "line") ? value * look.scale : value;
}
