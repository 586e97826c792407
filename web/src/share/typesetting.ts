/** Text, a legend and a table, set in SVG from the top down. Long text wraps. */

import { readSwatch, SHAPES } from "../controls/Icon.tsx";

export const FONT = "Arial, Helvetica, sans-serif";
const SMALL = 22;
const LEADING = 1.35;
/** What a line is broken between: short brackets, words, and single Chinese characters with the punctuation after them. */
export const PIECES =
  /\([^()]{1,24}\)[,.]? *|[\u3400-\u9fff][，。：；）、]*|[^ \u2003\u3400-\u9fff]{1,30}[ \u2003]*|./gu;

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

  paragraph(text: string, { size = SMALL, bold = false, colour = "ink", centred = false } = {}) {
    const lines: string[] = [];
    for (const piece of text.match(PIECES) ?? []) {
      if (lines.length && this.measure((lines.at(-1) + piece).trim(), size, bold) <= this.width) {
        lines[lines.length - 1] += piece;
      } else lines.push(piece);
    }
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

  /** The first row is the head. */
  table(rows: string[][]) {
    const widths = rows[0].map((_, column) =>
      Math.max(...rows.map((cells, row) => this.measure(cells[column] ?? "", SMALL, !row) + SMALL))
    );
    const lefts = widths.map((_, column) => widths.slice(0, column).reduce((sum, width) => sum + width, 0));
    const width = widths.reduce((sum, each) => sum + each) - SMALL;
    for (const [row, cells] of rows.entries()) {
      for (const [column, cell] of cells.entries()) this.put(cell, lefts[column], { bold: !row });
      this.y += 1.5 * SMALL;
      this.element.append(shape("rect", { x: this.x, y: this.y - 2, width, height: 1, fill: this.colour("edge") }));
    }
    this.y += SMALL / 2;
    this.width = Math.max(this.width, width);
  }
}
