/** From a panel's layout and styles, as Python gives them, to those for one size and one theme. */

import type { Layer, Panel } from "../messages.ts";
import { shortened, widthOf } from "./letters.ts";
import { NUMBER_SIZE, type PlaneAxes } from "./plane.ts";

export type Axis = { range?: number[]; dtick?: number; ticktext?: string[] };
export type Margin = Record<"l" | "r" | "t" | "b", number>;
export type Size = { width: number; height: number };
/** `scale` is the size of type and strokes, and `markScale` of marks, where 1 suits a 720-pixel screen. `leastType` is in pixels. */
export type Style = { colour: (name: string) => string; scale: number; markScale: number; leastType: number };

/** The opacity of the other layers, while one is lit. */
export const FADED = 0.22;

/** They are fixed, so that the axes never shift. */
export const MARGINS: Record<Panel["kind"], Margin> = {
  plane: { l: 0, r: 0, t: 0, b: 0 },
  weights: { l: 0, r: 0, t: 0, b: 0 },
  sketch: { l: 0, r: 0, t: 0, b: 0 },
  curve: { l: 48, r: 12, t: 12, b: 42 },
  figure: { l: 56, r: 12, t: 12, b: 46 },
  bars: { l: 10, r: 10, t: 6, b: 46 },
  scene: { l: 0, r: 0, t: 0, b: 0 },
  images: { l: 0, r: 0, t: 0, b: 0 },
};

/** Up to this, Plotly may put ticks between whole numbers. */
const SMALL_COUNT = 3;
/** From about here it writes 1.5×10¹⁵ in place of 150T, which takes so many more pixels. */
const [PAST_PREFIXES, POWER_PX] = [1e14, 28];

/** These have flat axes that are given, so their traces can be replaced without a full draw. */
export const FIXED_AXES: Panel["kind"][] = ["plane", "weights", "sketch"];

export function isSquare({ kind, layout }: Panel): boolean {
  return kind === "sketch" && layout.meta !== "stretches";
}

/** A plane's axes, which must show its grips as well as its points. */
export function planeAxes({ kind, layout, layers }: Panel): PlaneAxes | undefined {
  if (kind !== "plane" && kind !== "weights") return undefined;
  const grips = gripsOf(layers).map(([, spot]) => spot);
  const [xaxis, yaxis] = [(layout as PlaneAxes).xaxis, (layout as PlaneAxes).yaxis].map((axis, index) => ({
    ...axis,
    include: [...axis.include ?? [], ...grips.map((spot) => spot[index])],
  }));
  return { xaxis, yaxis };
}

/** The handles that are one spot, by name. The others are rows of spots along something. */
export function gripsOf(layers: Layer[]): [string, number[]][] {
  const handles = layers.flatMap((layer) => Object.entries(layer.handles));
  return handles.filter(([, spot]) => !Array.isArray(spot[0])) as [string, number[]][];
}

const palettes = new Map<string, string>();

/** Plotly cannot read CSS variables. The element is one that has this theme. */
export function coloursOf(element: Element, theme: string): Style["colour"] {
  return (name) => {
    const colour = palettes.get(theme + name) || getComputedStyle(element).getPropertyValue(`--${name}`).trim();
    palettes.set(theme + name, colour);
    return colour;
  };
}

export function typeSize(size: number, { scale, leastType }: Style): number {
  return Math.max(size * scale, leastType);
}

export function layoutOf(panel: Panel, size: Size, { l, r, t, b }: Margin, style: Style, xaxis?: Axis) {
  const grown = (pixels: number) => Math.round((pixels * typeSize(15, style)) / 15);
  const margin = { l: grown(l), r: grown(r), t: grown(t), b: grown(b), autoexpand: false };
  const given: { xaxis?: Axis; yaxis?: Axis; meta?: string; scene?: object } = panel.layout;
  const across = { ...given.xaxis, ...xaxis };
  if (given.meta === "names along x") {
    across.ticktext = staggered(across.ticktext ?? [], (size.width - margin.l) / typeSize(NUMBER_SIZE, style));
  }
  const font = { size: 15, color: "@ink", family: "Gamma, Source Sans, sans-serif" };
  const usual = { font, paper_bgcolor: "@paper", plot_bgcolor: "@paper", showlegend: false };
  return { ...usual, ...given, xaxis: across, margin, ...size };
}

/** A curve's axis follows the values on show. Counts get whole ticks, and powers of ten need a wider margin. */
export function fitValues(panel: Panel, margins: Margin, values: unknown[][]): [Panel, Margin] {
  if (panel.kind !== "curve") return [panel, margins];
  const all = values.flatMap((each) => Array.from(each)).filter(Number.isFinite) as number[];
  const largest = all.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const given = (panel.layout as { yaxis?: Axis & { type?: string } }).yaxis;
  const isSmallCount = largest <= SMALL_COUNT && all.every(Number.isInteger) && !given?.type;
  return [
    isSmallCount ? { ...panel, layout: { ...panel.layout, yaxis: { dtick: 1, ...given } } } : panel,
    largest >= PAST_PREFIXES ? { ...margins, l: margins.l + POWER_PX } : margins,
  ];
}

/** Whether so many pictures are too many to stand abreast, and go in rows of three. */
export const areTiles = (count: number) => count > 4;

/** Names on two rows, along an axis that is so many heights of their type long. */
export function staggered(names: string[], length: number): string[] {
  const room = Math.min((2 * length) / names.length, length / 2) - 0.6;
  // Cut short, "Outlook = sunny" and "Outlook = rainy" would be alike.
  const areTight = names.some((name) => widthOf(name) > room);
  const telling = (name: string) => (areTight ? name.replace(/^.+?\s=\s/, "") : name);
  return names.map((name, index) => `${index % 2 ? "\u00a0<br>" : ""}${shortened(telling(name), room)}`);
}

/** Give "@name" colours their values in the theme, and scale the sizes of type and marks. */
export function applyStyle<T>(given: T, style: Style): T {
  const styled = (value: unknown, key: string, parent: string): unknown => {
    if (Array.isArray(value)) return value.map((entry) => styled(entry, key, parent));
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, styled(entry, name, key)]));
    }
    if (typeof value === "string") {
      return key.endsWith("color") && value[0] === "@" ? style.colour(value.slice(1)) : value;
    }
    if (typeof value !== "number") return value;
    if (key === "size" && parent.endsWith("font")) return typeSize(value, style);
    if (key === "size") return value * style.markScale;
    return key === "width" && parent === "line" ? value * style.scale : value;
  };
  return styled(given, "", "") as T;
}
