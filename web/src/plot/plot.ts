/** One Plotly chart, drawn at a moment of the run. It does only as much as has changed since the last draw. */

import type { Panel } from "../messages.ts";
import { isShown } from "../state/layers.ts";
import type { Moment } from "../state/player.ts";
import { Images } from "./images/drawing.ts";
import { type Camera, dropBlankLabels, hideNumbers, layerCrowds, repaint, replaceTraces } from "./internals.ts";
import { labelled } from "./labels.ts";
import {
  applyStyle,
  type Axis,
  coloursOf,
  FADED,
  fitValues,
  FIXED_AXES,
  layoutOf,
  type Margin,
  MARGINS,
  planeAxes,
  type Size,
  typeSize,
} from "./layout.ts";
import { EDGE_PX, fitPlane, type Plane, type PlaneAxes } from "./plane.ts";
import { areEqual, type Arrays, arraysAt, forPlotly, MOTIONS, type Points } from "./traces.ts";

/** In a picture smaller than this the marks shrink too, down to a share of their size. */
const [FULL_SIZE_PX, SMALLEST_MARKS] = [480, 0.75];

declare const Plotly: {
  react(canvas: Element, traces: object[], layout: object, config: object): void;
  purge(canvas: Element): void;
};

/** Plotly adds these to the element that it draws in. */
type Canvas = HTMLElement & {
  layout?: Record<"xaxis" | "yaxis", Required<Axis>>;
  on(event: string, listener: (change: { "scene.camera"?: Camera }) => void): void;
};

export type Look = Points & {
  theme: string;
  chosenLayers: Record<string, boolean>;
  /** The layer whose term is being pointed at, if any. The others fade. */
  litLayer: string;
  /** A lecture's type is large for the back of the room, and its marks need not grow as much. */
  projected: boolean;
};

export class Plot {
  readonly canvas: Canvas;
  /** It covers exactly the axes, and takes the pointer. */
  readonly surface: HTMLElement;
  size: Size = { width: 0, height: 0 };
  scale = 1;
  /** While a pointer is down on it, a plane keeps its axes. */
  isHeld = false;
  private given?: PlaneAxes;
  /** A plane, as it was last fitted into the picture. */
  plane?: Plane;
  /** It is told when the axes have been drawn anew. */
  onAxes = () => {};
  /** Where the person has turned a scene to. */
  camera?: Camera;
  /** As it was last drawn, with only the layers that are on show. */
  panel?: Panel;
  /** What the axes and each trace look like, as text. */
  private axes = "";
  private keys: string[] = [];
  private drawn: Arrays[] = [];
  /** Which of the axes' numbers give way to a mark or a label. */
  private covered: boolean[] = [];
  private images?: Images;

  /** The frame holds two empty elements, for the canvas and the surface. */
  constructor(readonly frame: HTMLElement) {
    [this.canvas, this.surface] = [frame.firstChild as Canvas, frame.lastChild as HTMLElement];
  }

  measure() {
    const { width, height } = this.frame.getBoundingClientRect();
    this.size = { width: Math.floor(width), height: Math.floor(height) };
    this.scale = parseFloat(getComputedStyle(this.frame).fontSize) / 16 || 1;
  }

  close() {
    // Plotly ends a draw in a later turn, and fails if its chart has gone by then.
    setTimeout(() => Plotly.purge(this.canvas));
  }

  draw(panel: Panel, moment: Moment, look: Look, xaxis?: Axis, margins = MARGINS[panel.kind]) {
    if (!this.size.width || !this.size.height) return;
    const layers = panel.layers.filter((layer) => isShown(layer, look.chosenLayers));
    const traces = layers.flatMap((layer) => layer.traces);
    const [scale, leastType] = look.projected ? [0.8 * this.scale, 16 * this.scale] : [this.scale, 0];
    const [solid, shortSide] = [panel.kind === "scene", Math.min(this.size.width, this.size.height)];
    if (!this.isHeld) this.given = planeAxes(panel);
    const markScale = scale *
      (this.given ? Math.max(SMALLEST_MARKS, Math.min(1, shortSide / FULL_SIZE_PX / scale)) : 1);
    const style = { colour: coloursOf(this.frame, look.theme), scale, markScale, leastType: solid ? 0 : leastType };
    if (panel.kind === "images") {
      this.panel = { ...panel, layers };
      this.images ??= new Images(this.canvas);
      return this.images.draw(layers, moment, this.size, style, look.litLayer);
    }
    const plane = this.plane = this.given && fitPlane(this.given, this.size, (size) => typeSize(size, style));
    const arrays = traces.map((trace) => arraysAt(trace, moment, look));
    const [fitted, margin] = fitValues(panel, margins, arrays.map(({ y }) => y));
    const layout = { ...layoutOf(fitted, this.size, margin, style, xaxis), ...plane?.layout };

    const { data, covered } = plane ? labelled(traces, arrays, plane, style) : { data: arrays, covered: [] };
    const lit = layers.filter(({ name }) => name === look.litLayer).flatMap((layer) => layer.traces);
    const looks = traces.map((trace, index): Record<string, unknown> => ({
      ...Object.fromEntries(
        Object.entries(trace.plotly).filter(([name]) => !(name in data[index] || MOTIONS.includes(name))),
      ),
      ...(lit.length && !lit.includes(trace) && { opacity: FADED * Number(trace.plotly.opacity ?? 1) }),
    }));

    const unclipped = looks.some(({ cliponaxis }) => cliponaxis === false);
    const axes = JSON.stringify([layout, look.theme, scale, unclipped, !traces.length]);
    const keys = looks.map((each, index) => JSON.stringify([each, Object.keys(data[index])]));
    // For each trace, the place of a drawn one that looks the same, or −1.
    const unused = axes === this.axes ? [...this.keys] : [];
    const places = keys.map((key) => {
      const place = unused.indexOf(key);
      delete unused[place];
      return place;
    });
    const moved = [...places.keys()].filter((at) => places[at] >= 0 && !areEqual(data[at], this.drawn[places[at]]));
    const areSame = axes === this.axes && String(keys) === String(this.keys);
    const whole = (index: number) => ({
      ...applyStyle(looks[index], style),
      ...forPlotly(data[index]),
      visible: !solid || data[index].x.some(Number.isFinite), // A scene loses a trace that has only a gap in it.
    });
    const drawAxes = (shown: object[]) => this.drawAxes(shown, applyStyle(layout, style), solid);

    // An axis that follows its data needs a full draw when a curve changes.
    const needsAxes = !areSame || moved.some((index) => solid || traces[index].timing === "past");
    if (needsAxes && !(FIXED_AXES.includes(panel.kind) && traces.length)) drawAxes([...traces.keys()].map(whole));
    else {
      if (axes !== this.axes) drawAxes([{ x: [null], y: [null], mode: "markers", cliponaxis: !unclipped }]);
      if (!areSame) replaceTraces(this.canvas, places.map((place, index) => (place >= 0 ? place : whole(index))));
      repaint(this.canvas, new Map(moved.map((index) => [index, forPlotly(data[index])])));
    }
    dropBlankLabels(this.canvas);
    layerCrowds(this.canvas);
    hideNumbers(this.canvas, this.covered = covered);
    if (axes !== this.axes) this.onAxes();
    [this.panel, this.axes, this.keys, this.drawn] = [{ ...panel, layers }, axes, keys, data];
  }

  private drawAxes(traces: object[], layout: { margin: Margin; scene?: object }, solid: boolean) {
    if (solid && this.camera) layout.scene = { ...layout.scene, camera: this.camera };
    Plotly.react(this.canvas, traces, layout, { staticPlot: !solid, displayModeBar: false, scrollZoom: false });
    if (solid && !this.axes) this.followCamera();
    else if (!this.axes) this.canvas.on("plotly_afterplot", () => hideNumbers(this.canvas, this.covered));
    const { t, r, b, l } = layout.margin;
    this.surface.style.inset = `${t}px ${r}px ${b}px ${l}px`;
    this.surface.style.setProperty("--box", this.inset.map((pixels) => `${pixels}px`).join(" "));
  }

  /** How far a plane's box is from the top and from the side. */
  private get inset(): number[] {
    return [this.size.height, this.size.width].map((pixels) => (this.plane ? (pixels - this.plane.side) / 2 : 0));
  }

  /** A plane's box on the screen, or another chart's axes. Ink is placed by it, and so stays by its points. */
  get box(): DOMRect {
    const [{ x, y, width, height }, [top, side]] = [this.surface.getBoundingClientRect(), this.inset];
    return new DOMRect(x + side, y + top, width - 2 * side, height - 2 * top);
  }

  /** The one place where the screen becomes data. */
  locate({ clientX, clientY }: PointerEvent) {
    const [{ left, bottom }, [across, up]] = [this.surface.getBoundingClientRect(), this.spans];
    const [x, y] = [across.start + (clientX - left) * across.perPixel, up.start + (bottom - clientY) * up.perPixel];
    return { x, y, xPerPixel: across.perPixel, yPerPixel: up.perPixel };
  }

  /** For each axis: where it starts, its scale, and the values between which a point is seen whole. */
  get spans() {
    const { width, height } = this.surface.getBoundingClientRect();
    const span = ([start, end]: number[] = [0, 1], pixels: number) => {
      const perPixel = (end - start) / pixels;
      return { start, perPixel, low: start + (EDGE_PX + 1) * perPixel, high: end - (EDGE_PX + 1) * perPixel };
    };
    return [span(this.canvas.layout?.xaxis.range, width), span(this.canvas.layout?.yaxis.range, height)];
  }

  /** Each step draws a scene anew, perhaps in the middle of a turn, so the camera is noted as it moves. */
  private followCamera() {
    for (const event of ["plotly_relayouting", "plotly_relayout"]) {
      this.canvas.on(event, (change) => (this.camera = change["scene.camera"] ?? this.camera));
    }
  }
}
