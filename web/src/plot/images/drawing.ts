/** A panel of images, as SVG. Plotly's heat maps would take several frames to draw a step. */

import { isMoving, valueAt } from "../../engine/wire.ts";
import type { Image, Layer, Strip, Track } from "../../messages.ts";
import { shape } from "../../share/typesetting.ts";
import type { Moment } from "../../state/player.ts";
import { number } from "../../text/numerals.ts";
import { textAt } from "../../text/sentences.ts";
import { FADED, type Size, type Style, typeSize } from "../layout.ts";
import { shortened } from "../letters.ts";
import { arrange, LEADING, type Place, titleRoom, wrapped } from "./arranging.ts";

/** The pixels of one shade are one path. */
const SHADES = 32;
const LEAST_NUMBERED_PX = 17;
/** Green is light in both themes. */
const ON_GREEN = "#1a2130";

/** All that an image's drawing depends on at a moment. `row` is that of its pixels, and −1 if it has none. */
function stateAt(image: Image, { step, move }: Moment) {
  const [shown, moves] = [move === 1 || image.timing === "lead" ? step : step - 1, isMoving(image.pixels)];
  const share = image.glides && moves ? move : 1;
  const row = image.pick ? image.pick.at(shown) : !moves ? 0 : Math.max(0, share < 1 ? step : shown);
  const [title, sign] = [textAt(image.title, shown), textAt(image.sign, shown)];
  const [full, frame, marked] = [image.full, image.frame, image.marked].map((value) => valueAt(value, shown));
  return { row, share, title, sign, full, frame, marked };
}
type State = ReturnType<typeof stateAt>;

/** During a glide they are `share` of the way from the step before. */
function pixelsOf({ pixels, pick }: Image, { row, share }: State): number[] {
  if (pick) return (pixels as number[][])[row];
  const at = (step: number) => valueAt(pixels as number[] | Track<number[]>, step);
  if (share === 1) return at(row);
  const from = at(row - 1);
  return at(row).map((value, index) => from[index] + (value - from[index]) * share);
}

export class Images {
  private svg = shape("svg", { class: "main-svg", "text-anchor": "middle" });
  private strips: Strip[] = [];
  private places: (Place | undefined)[] = [];
  private look = "";
  /** Each part's element, by its place and its state. */
  private drawn = new Map<string, Element>();

  constructor(canvas: Element) {
    canvas.replaceChildren(this.svg);
  }

  draw(layers: Layer[], moment: Moment, size: Size, style: Style, litLayer: string) {
    const withStrips = layers.filter(({ strip }) => strip && !layers.some(({ name }) => name === strip.until));
    const strips = withStrips.map(({ strip }) => strip!);
    const em = typeSize(size.width < 480 * style.scale ? 12.5 : 15, style);
    const look = JSON.stringify([size, em, style.colour("ink")]);
    if (look !== this.look || strips.length !== this.strips.length || strips.some((s, at) => s !== this.strips[at])) {
      [this.look, this.strips, this.places] = [look, strips, arrange(strips, size, em)];
      this.svg.replaceChildren();
      this.drawn.clear();
      for (const side of ["width", "height"] as const) this.svg.setAttribute(side, String(size[side]));
    }

    const parts = new Map<string, Element>();
    const isAnyLit = withStrips.some(({ name }) => name === litLayer);
    for (const [at, { images, heading, small }] of strips.entries()) {
      const place = this.places[at];
      if (!place) continue;
      const opacity = isAnyLit && withStrips[at].name !== litLayer ? FADED : 1;
      const add = (x: number, y: number, from: unknown, make: () => Element[]) => {
        const key = JSON.stringify([x, y, opacity, from]);
        const group = { transform: `translate(${x} ${y})`, opacity, "text-anchor": "middle" };
        parts.set(key, this.drawn.get(key) ?? shape("g", group, ...make()));
      };
      const words = shortened(textAt(heading, moment.move === 1 ? moment.step : moment.step - 1), size.width / em - 1);
      add(size.width / 2, place.top, words, () => [text(words, 0, 0.6 * em, em, style.colour("ink"), 600)]);
      const nows = place.corners.map((_, index) => stateAt(images[index], moment));
      const indent = small ? (nows.filter(({ row }) => row < 0).length * (place.side + place.gap)) >> 1 : 0;
      for (const [index, [x, y]] of place.corners.entries()) {
        add(x + indent, y, nows[index], () => picture(images[index], nows[index], place, em, style.colour));
      }
    }
    for (const [key, part] of this.drawn) if (!parts.has(key)) part.remove();
    this.svg.append(...[...parts.values()].filter((part) => !part.parentNode));
    this.drawn = parts;
  }
}

/** About its middle. */
function text(words: string, x: number, y: number, size: number, fill: string, weight = 400): Element {
  return shape("text", { x, y: y + 0.35 * size, "font-size": size, "font-weight": weight, fill }, words);
}

function picture(image: Image, now: State, place: Place, em: number, colour: Style["colour"]) {
  const [{ row, title, sign, full, frame, marked }, { side, gap, lines }] = [now, place];
  const words = [
    text(sign, -gap / 2, side / 2, Math.min(gap, 2.2 * em), colour("ink")),
    ...wrapped(title, titleRoom(place, em), lines).map((line, index) =>
      text(line, side / 2, side + (0.9 + LEADING * index) * em, em, colour("soft"))
    ),
  ];
  const outline = (x: number, y: number, width: number, stroke: string, thickness: number) =>
    shape("rect", { x, y, width, height: width, fill: "none", stroke: colour(stroke), "stroke-width": thickness });

  if (row < 0) return title ? [outline(0, 0, side, "edge", 1), ...words] : words;
  const [values, reach] = [pixelsOf(image, now), full - image.blank || 1];
  const shades = values.map((value) => Math.max(image.signed ? -1 : 0, Math.min(1, (value - image.blank) / reach)));
  const count = Math.round(Math.sqrt(values.length));
  const cell = side / count;
  const corner = (index: number) => ({ x: cell * (index % count), y: cell * Math.floor(index / count) });

  const paths = new Map<number, string>();
  for (const [index, shade] of shades.entries()) {
    const level = Math.sign(shade) * Math.round(SHADES * Math.abs(shade));
    if (level) paths.set(level, `${paths.get(level) ?? ""}M${index % count} ${Math.floor(index / count)}h1v1h-1z`);
  }
  const pixels = [...paths].map(([level, d]) => {
    const fill = colour(!image.signed ? "ink" : level > 0 ? "red" : "green");
    return shape("path", { d, fill, "fill-opacity": Math.abs(level) / SHADES });
  });
  const numbers = (image.numbered && cell >= LEAST_NUMBERED_PX ? values : []).flatMap((value, index) => {
    if (Number.isNaN(value)) return [];
    const [{ x, y }, written] = [corner(index), number(value)];
    const isOnInk = shades[index] > (image.signed ? 0.7 : 0.5);
    const fill = shades[index] < -0.45 ? ON_GREEN : colour(isOnInk ? "paper" : value ? "ink" : "faint");
    const size = Math.min(0.62 * cell, 1.6 * cell / written.length, 1.2 * em);
    return text(written, x + cell / 2, y + cell / 2, size, fill);
  });
  return [
    shape("g", { transform: `scale(${cell})`, "shape-rendering": "crispEdges" }, ...pixels),
    outline(0, 0, side, frame > 0 ? "red" : frame < 0 ? "green" : "edge", frame ? Math.max(2, side / 50) : 1),
    ...numbers,
    ...(marked < 0 ? [] : [outline(corner(marked).x, corner(marked).y, cell, "accent", 3)]),
    ...words,
  ];
}
