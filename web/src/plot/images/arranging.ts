/** Where strips of square images stand in a picture of any shape. All lengths are in pixels. */

import type { Strip, Text } from "../../messages.ts";
import { PIECES } from "../../share/typesetting.ts";
import { fill } from "../../text/sentences.ts";
import type { Size } from "../layout.ts";
import { shortened, widthOf } from "../letters.ts";

export const LEADING = 1.2;
/** How many lines a title may have, and how many heights of its type it would like each to be. */
const [MOST_LINES, TITLE_WIDTH] = [3, 9];
/** In heights of the type: the least side of an image that still has small ones under it, and the sides of those. */
const [CRAMPED, SMALLEST, LARGEST_SMALL] = [4.6, 2.4, 3.8];

/** `corners` are the top left of each image that has room, and `lines` is how many a title may have. */
export type Place = { side: number; gap: number; lines: number; top: number; corners: number[][] };
type Shape = { side: number; gap: number; lines: number; columns: number; rows: number; height: number };

/** The text in lines that are at most so many heights of its type long. */
export function wrapped(text: string, room: number, most = MOST_LINES): string[] {
  const lines: string[] = [];
  for (const piece of text.match(PIECES) ?? []) {
    const goesOn = lines.length && (lines.length === most || widthOf((lines.at(-1) + piece).trim()) <= room);
    lines.push(goesOn ? lines.pop() + piece : piece);
  }
  return lines.map((line) => shortened(line.trim(), room));
}

/** All that a title can say, with any number as a long one, so that nothing moves as the run plays. */
function wordings(title: Text | string): string[] {
  if (typeof title === "string") return [title];
  const values = Object.entries(title.values).map(([name, value]) => [name, typeof value === "string" ? value : -8888]);
  return title.variants.map((variant) => fill(variant, Object.fromEntries(values)));
}

/** How wide a title may be, in heights of its type. It reaches into the gaps beside its image. */
export function titleRoom({ side, gap }: Pick<Place, "side" | "gap">, em: number): number {
  return (side + gap) / em - 0.4;
}

function shapeOf({ images, heading, small }: Strip, titles: string[], large: number, width: number, em: number): Shape {
  const side = small ? Math.floor(Math.max(SMALLEST * em, Math.min(large / 3.5, LARGEST_SMALL * em))) : large;
  const isSum = images.some(({ sign }) => sign);
  const forTitles = titles.some(Boolean) ? Math.min(TITLE_WIDTH * em, width / images.length) - side : 0;
  const gap = Math.floor(Math.max(forTitles, ...isSum ? [1.4 * em, side / 5] : [0.4 * em, side / 8]));
  const fitting = Math.floor((width + (small ? gap : gap / 2)) / (side + gap));
  const rows = small ? 1 : Math.ceil(images.length / fitting);
  const columns = small ? Math.min(fitting, images.length) : Math.ceil(images.length / rows);
  const lines = Math.max(0, ...titles.map((title) => wrapped(title, titleRoom({ side, gap }, em)).length));
  const height = (heading ? 1.6 * em : 0) + rows * (side + lines * LEADING * em + 0.6 * em);
  return { side, gap, lines, columns, rows, height: !fitting || (isSum && rows > 1) ? Infinity : height };
}

/** The largest images that fit. A strip that has no room has no place. */
export function arrange(strips: Strip[], size: Size, em: number): (Place | undefined)[] {
  const [width, height] = [size.width - em, size.height - em / 2];
  const titles = strips.map(({ images }) => [...new Set(images.flatMap(({ title }) => wordings(title)))]);
  const total = (shapes: (Shape | undefined)[]) => shapes.reduce((sum, shape) => sum + (shape?.height ?? 0), 0);
  const largest = (withSmall: boolean) => {
    for (let side = Math.floor(Math.min(width, height));; side = Math.floor(0.98 * side)) {
      const shapes = strips.map((strip, at) =>
        strip.small && !withSmall ? undefined : shapeOf(strip, titles[at], side, width, em)
      );
      if (total(shapes) <= height || side <= em) return { side, shapes };
    }
  };
  const [all, few] = [largest(true), largest(false)];
  const { shapes } = all.side >= Math.min(CRAMPED * em, 0.85 * few.side) ? all : few;

  const spare = Math.max(0, size.height - total(shapes));
  const count = shapes.filter(Boolean).length;
  const between = Math.min(2 * em, spare / (count + 1));
  let next = (spare - between * (count - 1)) / 2 + 0.3 * em;
  return shapes.map((shape, at) => {
    if (!shape || shape.height === Infinity) return undefined;
    const [{ side, gap, lines, columns, rows }, { images, heading }, top] = [shape, strips[at], next];
    next += shape.height + between;
    const left = (size.width - columns * (side + gap) + gap) / 2;
    const corners = images.slice(0, rows * columns).map((_, index) => [
      Math.round(left + (index % columns) * (side + gap)),
      Math.round(top + (heading ? 1.6 * em : 0) + Math.floor(index / columns) * (side + (lines * LEADING + 0.6) * em)),
    ]);
    return { side, gap, lines, top, corners };
  });
}
