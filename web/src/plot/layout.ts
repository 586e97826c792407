/** From a panel's layout and styles, as Python gives them, to those for one size and one theme. */

import type { Panel } from "../messages.ts";

const LETTER_PX = 8;
const TICKED_LETTERS = 19;

export type Axis = { range?: number[]; dtick?: number; ticktext?: string[] };
export type Margin = Record<"l" | "r" | "t" | "b", number>;
export type Size = { width: number; height: number };
/** `scale` is the size of type and marks, where 1 suits a 720-pixel screen. `leastType` is in pixels. */
export type Style = { colour: (name: string) => string; scale: number; leastType: number };

/** They are fixed, so that the axes never shift. A plane's add up alike both ways, so its axes are square. */
export const MARGINS: Record<Panel["kind"], Margin> = {
  plane: { l: 48, r: 8, t: 8, b: 48 },
  weights: { l: 48, r: 8, t: 8, b: 48 },
  sketch: { l: 0, r: 0, t: 0, b: 0 },
  curve: { l: 56, r: 12, t: 12, b: 46 },
  figure: { l: 56, r: 12, t: 12, b: 46 },
  bars: { l: 10, r: 10, t: 6, b: 46 },
  scene: { l: 0, r: 0, t: 0, b: 0 },
};

/** These have flat axes that are given, so their traces can be replaced without a full draw. */
export const SQUARE: Panel["kind"][] = ["plane", "weights", "sketch"];

const palettes = new Map<string, string>();

/** Plotly cannot read CSS variables. The element is one that has this theme. */
export function coloursOf(element: Element, theme: string): Style["colour"] {
  return (name) => {
    const colour = palettes.get(theme + name) || getComputedStyle(element).getPropertyValue(`--${name}`).trim();
    palettes.set(theme + name, colour);
    return colour;
  };
}

export function layoutOf(panel: Panel, size: Size, { l, r, t, b }: Margin, { scale, leastType }: Style, xaxis?: Axis) {
  const grown = (pixels: number) => Math.round(pixels * Math.max(scale, leastType / 15));
  const margin = { l: grown(l), r: grown(r), t: grown(t), b: grown(b), autoexpand: false };
  const given: { xaxis?: Axis; yaxis?: Axis; meta?: string; scene?: object } = panel.layout;
  // Large type on a small picture has room for every second tick.
  const thinned = (axis: Axis) =>
    axis.dtick && size.width < TICKED_LETTERS * leastType ? { ...axis, dtick: 2 * axis.dtick } : axis;
  const across = thinned({ ...given.xaxis, ...xaxis });
  if (given.meta === "names along x") {
    across.ticktext = staggered(across.ticktext ?? [], (size.width - margin.l) / (LETTER_PX * scale));
  }
  const font = { size: 15, color: "@ink", family: "Gamma, Source Sans, sans-serif" };
  const usual = { font, paper_bgcolor: "@paper", plot_bgcolor: "@paper", showlegend: false };
  return { ...usual, ...given, xaxis: across, yaxis: thinned(given.yaxis ?? {}), margin, ...size };
}

/** Names along an axis that has room for so many letters, on two rows. People's own signs are entities in them. */
export function staggered(names: string[], letters: number): string[] {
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

/** Give "@name" colours their values in the theme, and scale the sizes of type and marks. */
export function applyStyle<T>(given: T, { colour, scale, leastType }: Style): T {
  const styled = (value: unknown, key: string, parent: string): unknown => {
    if (Array.isArray(value)) return value.map((entry) => styled(entry, key, parent));
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, styled(entry, name, key)]));
    }
    if (typeof value === "string") return key.endsWith("color") && value[0] === "@" ? colour(value.slice(1)) : value;
    if (typeof value !== "number") return value;
    if (key === "size" && parent.endsWith("font")) return Math.max(value * scale, leastType);
    return key === "size" || (key === "width" && parent === "line") ? value * scale : value;
  };
  return styled(given, "", "") as T;
}
