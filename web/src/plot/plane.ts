/** A plane's axes in a rectangle of any shape. The scene's box is a square in its middle, and the plane runs on around it. */

import { overlap, type Patch, type Room } from "./labels.ts";
import type { Size } from "./layout.ts";
import { shortened, widthOf } from "./letters.ts";

/** No point's centre comes nearer to an edge than this, so its mark is whole. */
export const EDGE_PX = 14;
export const NUMBER_SIZE = 13;
const TITLE_SIZE = 14.5;
/** The least distances between grid lines and between numbers, in heights of the numbers. */
const [GRID_EMS, NUMBER_EMS] = [1.5, 4.2];
const BOX_SHARE = 0.98;

const FORMATS = {
  standard: new Intl.NumberFormat("en", { maximumSignificantDigits: 14 }),
  scientific: new Intl.NumberFormat("en", { maximumSignificantDigits: 14, notation: "scientific" }),
};

/** `range` is the box, and `include` is as far as the points go, which may be further. */
export type PlaneAxis = { range: number[]; include?: number[]; title?: { text: string }; tickvals?: number[] };
export type PlaneAxes = Record<"xaxis" | "yaxis", PlaneAxis>;
export type Plane = Room & {
  /** The box's range on each axis, and its side in pixels. */
  box: number[][];
  side: number;
  /** How far an arrow key moves along each axis. */
  strides: number[];
  layout: Record<"xaxis" | "yaxis", { range: number[] }>;
};

/** `typeSize` says how many pixels high a size of type will be drawn. */
export function fitPlane(axes: PlaneAxes, size: Size, typeSize: (size: number) => number): Plane {
  const [{ width, height }, em, titleEm] = [size, typeSize(NUMBER_SIZE), typeSize(TITLE_SIZE)];
  const side = Math.min(longestSide(axes.xaxis, width), longestSide(axes.yaxis, height));
  const [x, y] = [new Ruler(axes.xaxis, width, side, em, true), new Ruler(axes.yaxis, height, side, em, false)];

  // The numbers stand by an axis that is well in view, and otherwise along the left or the bottom edge.
  const [xZero, yZero] = [x.zero(y.widest + em, em), y.zero(2 * em, 4.5 * em)];
  const [xTitle, yTitle] = [axes.xaxis, axes.yaxis].map(({ title }) =>
    shortened(title?.text ?? "", width / titleEm - 2)
  );
  const titlePatch = (text: string, left: number, bottom: number): Patch => {
    const length = titleEm * widthOf(text);
    const start = Math.min(left, width - length - 0.6 * em);
    return [start, bottom, start + length, bottom + 1.4 * titleEm];
  };
  // A title keeps to the side of its axis that is away from the points, if there is room. They pile up on a number line.
  const [length, thickness] = [titleEm * widthOf(yTitle), 1.4 * titleEm];
  const [leftOfAxis, underAxis] = [xZero - 0.5 * em - length, yZero - 1.5 * em - thickness];
  const goesUnder = (yZero < height / 2 - em || axes.yaxis.tickvals) && underAxis > 2;
  const [isLeftFree, besideNumbers] = [xZero < width / 2 - em, xZero - y.widest - 0.6 * em - thickness];
  const goesLeft = isLeftFree && leftOfAxis > 2;
  // One that is too long for that runs up beside the numbers.
  const isUpright = isLeftFree && !goesLeft && besideNumbers > 2 && length < height - 3 * em;
  const titles: Patch[] = [
    titlePatch(xTitle, width, goesUnder ? underAxis : (yZero || 1.5 * em) + 0.1 * em),
    isUpright
      ? [besideNumbers, height - 0.6 * em - length, besideNumbers + thickness, height - 0.6 * em]
      : titlePatch(yTitle, goesLeft ? leftOfAxis : xZero + 0.5 * em, height - thickness - 0.3 * em),
  ];

  const numbers: Patch[] = [];
  const ifRoom = (text: string, left: number, bottom: number) => {
    const patch: Patch = [left, bottom, left + em * widthOf(text), bottom + em];
    const isInside = left > 2 && bottom > 2 && patch[2] < width - 2 && patch[3] < height - 2;
    if (!isInside || overlap(patch, [...titles, ...numbers])) return "";
    numbers.push(patch);
    return text;
  };
  // A 0 would stand on the other axis.
  const xaxis = x.axis((text, at) =>
    text === "0" && xZero ? "" : ifRoom(text, at - em * widthOf(text) / 2, yZero ? yZero - em - 5 : 5)
  );
  const yaxis = y.axis((text, at) =>
    text === "0" && yZero ? "" : ifRoom(text, xZero ? xZero - em * widthOf(text) - 4 : 4, at - em / 2)
  );
  const layout = {
    xaxis: { ...xaxis, position: yZero / height, side: yZero ? "bottom" : "top" },
    yaxis: { ...yaxis, position: xZero / width, side: xZero ? "left" : "right" },
    annotations: [title(xTitle, titles[0], "right"), {
      ...title(yTitle, titles[1], "left"),
      textangle: isUpright ? -90 : 0,
    }].filter(({ text }) => text),
  };
  const pixelsTo = (across: number, up: number) => [x.pixelsTo(across), y.pixelsTo(up)];
  const [box, strides] = [[axes.xaxis.range, axes.yaxis.range], [x, y].map((ruler) => ruler.roundStep(side / 23)[0])];
  return { size, box, side, strides, layout, titles, numbers, pixelsTo };
}

/** How large the box can be, with every point in view along this axis. */
function longestSide({ range: [low, high], include = [] }: PlaneAxis, pixels: number): number {
  const reach = Math.max(0, ...include.map((value) => Math.abs(2 * value - low - high) / (high - low)));
  return Math.min(BOX_SHARE * pixels, Math.max(1, pixels - 2 * EDGE_PX) / reach);
}

function title(text: string, [left, bottom, right]: Patch, xanchor: "left" | "right") {
  const corner = { xref: "paper", yref: "paper", x: 0, y: 0, showarrow: false, borderpad: 0, yanchor: "bottom" };
  const font = { size: TITLE_SIZE, color: "@soft" };
  return { ...corner, text, font, xanchor, xshift: xanchor === "left" ? left : right, yshift: bottom };
}

/** A tick's value with all of its digits. */
function written(value: number): string {
  const isPlain = !value || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e12);
  return FORMATS[isPlain ? "standard" : "scientific"].format(value + 0).replace("E", "e").replaceAll("-", "−");
}

/** One axis, from edge to edge of the picture. */
class Ruler {
  /** The width of its longest number, in pixels. */
  readonly widest: number;
  private low: number;
  private perPixel: number;
  /** The step between numbers, and how many squares of the grid it has. */
  private step: number;
  private squares: number;

  constructor(private given: PlaneAxis, private length: number, side: number, em: number, isLevel: boolean) {
    const [low, high] = given.range;
    this.perPixel = (high - low) / side;
    this.low = (low + high - this.perPixel * length) / 2;
    const apart = Math.min(NUMBER_EMS * em, side / 5.5); // Even a small box has a few numbers.
    const [finest] = this.roundStep(apart);
    this.widest = em * Math.max(0, ...this.multiples(finest).map((index) => widthOf(written(index * finest))));
    const [step, digit] = this.roundStep(Math.max(apart, isLevel ? this.widest + 1.5 * em : 2 * em));
    [this.step, this.squares] = [step, step / digit / this.perPixel >= GRID_EMS * em ? digit : 1];
  }

  pixelsTo(value: number): number {
    return (value - this.low) / this.perPixel;
  }

  /** Where 0 is, if it has this much room before it and after it. Otherwise, the start. */
  zero(before: number, after: number): number {
    const pixels = this.pixelsTo(0);
    return pixels >= before && pixels <= this.length - after ? pixels : 0;
  }

  /** For Plotly. `label` says what to write for a number that is so many pixels along. */
  axis(label: (text: string, pixels: number) => string) {
    const { include: _, title: __, ...given } = this.given;
    const lines = given.tickvals ? [] : this.multiples(this.step / this.squares);
    const tickvals = lines.map((index) => index * this.step / this.squares);
    const ticktext = tickvals.map((value, at) =>
      lines[at] % this.squares ? "" : label(written(value), this.pixelsTo(value))
    );
    const tickfont = { size: NUMBER_SIZE, color: "@faint-text" };
    const look = { anchor: "free", layer: "below traces", tickangle: 0, ticklabelstandoff: 2, tickfont };
    return { ...given, ...look, range: [this.low, this.low + this.length * this.perPixel], tickvals, ticktext };
  }

  /** The least step of 1, 2 or 5 times a power of ten that is this many pixels long, and that digit. */
  roundStep(pixels: number): [number, number] {
    const least = pixels * this.perPixel;
    const power = 10 ** Math.floor(Math.log10(least));
    const digit = [1, 2, 5].find((digit) => digit * power >= least);
    return digit ? [digit * power, digit] : [10 * power, 1];
  }

  /** Which multiples of a step are in view. */
  private multiples(step: number): number[] {
    const first = Math.ceil(this.low / step);
    const count = Math.floor((this.low + this.length * this.perPixel) / step) - first + 1;
    return Array.from({ length: count }, (_, index) => first + index);
  }
}
