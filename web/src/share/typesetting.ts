/** Text, a legend and a table, set in SVG from the top down. Long text wraps. */

import { readSwatch, SHAPES } from "../controls/Icon.tsx";

export const FONT = "Arial, Helvetica, sans-serif";
const SMALL = 22;
const NARROW_HEADING = 5.4 * SMALL;
const LEADING = 1.35;
/** What a line is broken between: short brackets, words, and single Chinese characters with the punctuation after them. */
export const PIECES =
  /\([^()]{1,36}\)[,.]? *|[\u3400-\u9fff][，。：；）、]*|[^ \u2003\u3400-\u9fff]{1,30}[ \u2003]*|./gu;

export function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export class Column {
  readonly element = shape("g", { "font-family": FONT });
  private ruler = document.createElement("canvas").getContext("2d")!;

  /** A wide table widens it. */
  constructor(readonly x: number, public y: number, public width: number, private colour: (name: string) => string) {}

  private measure(text: string, size = SMALL, bold = false) {
    this.ruler.font = `${bold ? "bold " : ""}${size}px ${FONT}`;
    return this.ruler.measureText(text).width;
  }

  private put(text: string, x: number, { size = SMALL, bold = false, colour = "ink" } = {}) {
    const look = { "font-size": size, "font-weight": bold ? "bold" : "normal", fill: this.colour(colour) };
    this.element.append(shape("text", { x: this.x + x, y: this.y + size, ...look }, text));
  }

  private wrap(text: string, width: number, size: number, bold: boolean): string[] {
    const lines: string[] = [];
    for (const piece of text.match(PIECES) ?? []) {
      if (lines.length && this.measure((lines.at(-1) + piece).trim(), size, bold) <= width) {
        lines[lines.length - 1] += piece;
      } else lines.push(piece);
    }
    return lines;
  }

  paragraph(text: string, { size = SMALL, bold = false, colour = "ink", centred = false } = {}) {
    const lines = this.wrap(text, this.width, size, bold);
    for (const line of lines) {
      this.put(line, centred ? (this.width - this.measure(line, size, bold)) / 2 : 0, { size, bold, colour });
      this.y += LEADING * size;
    }
    if (lines.length) this.y += size / 2;
  }

  legend(entries: { label: string; swatch: string }[]) {
    let x = 0;
    for (const { label, swatch } of entries) {
      const { shape: name, colour } = readSwatch(swatch);
      const width = 2.6 * SMALL + this.measure(label);
      if (x && x + width > this.width + SMALL) [x, this.y] = [0, this.y + 1.6 * SMALL];
      const [filled, stroked] = SHAPES[name].map((d) => shape("path", { d }));
      const line = { fill: "none", stroke: this.colour(colour), "stroke-width": 2.5, "stroke-linejoin": "round" };
      const parts = [shape("g", { fill: this.colour(colour) }, filled), shape("g", line, stroked)];
      this.element.append(shape("g", { transform: `translate(${this.x + x} ${this.y + 2})` }, ...parts));
      this.put(label, x + 1.5 * SMALL);
      x += width;
    }
    if (entries.length) this.y += 2 * SMALL;
  }

  /** The first row is the head, which wraps if the table would be too wide. */
  table([head, ...body]: string[][]) {
    const widthsUnder = (headings: string[][]) =>
      headings.map((lines, column) =>
        SMALL + Math.max(
          ...lines.map((line) => this.measure(line.trim(), SMALL, true)),
          ...body.map((cells) => this.measure(cells[column] ?? "")),
        )
      );
    const fits = widthsUnder(head.map((name) => [name])).reduce((sum, each) => sum + each) - SMALL <= this.width;
    const headings = head.map((name) => (fits ? [name] : this.wrap(name, NARROW_HEADING, SMALL, true)));
    const widths = widthsUnder(headings);
    const lefts = widths.map((_, column) => widths.slice(0, column).reduce((sum, width) => sum + width, 0));
    const width = widths.reduce((sum, each) => sum + each) - SMALL;
    for (const [row, cells] of [headings, ...body.map((cells) => cells.map((cell) => [cell]))].entries()) {
      for (let line = 0; cells.some((lines) => line < lines.length); line++) {
        cells.forEach((lines, column) => line < lines.length && this.put(lines[line], lefts[column], { bold: !row }));
        this.y += 1.5 * SMALL;
      }
      this.element.append(shape("rect", { x: this.x, y: this.y - 2, width, height: 1, fill: this.colour("edge") }));
    }
    this.y += SMALL / 2;
    this.width = Math.max(this.width, width);
  }
}
