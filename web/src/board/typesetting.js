/** Text, a legend and a table, set in SVG from the top down. Long text wraps, and never shrinks. */

import { make } from "./dom.js";
import { icon } from "./icons.js";

export const FONT = "Arial, Helvetica, sans-serif";
const SMALL = 22;
const LEADING = 1.35;
/** What a line is broken between: short brackets, words, and single Chinese characters with the punctuation after them. */
const PIECES = /\([^()]{1,24}\)[,.]? *|[\u3400-\u9fff][，。：；）、]*|[^ \u2003\u3400-\u9fff]{1,30}[ \u2003]*|./gu;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export class Column {
  element = shape("g", { "font-family": FONT });
  ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));

  /**
   * @param {{x: number, y: number, width: number}} place
   * @param {(name: string) => string} colour
   */
  constructor({ x, y, width }, colour) {
    this.x = x;
    this.y = y;
    /** A wide table widens it. */
    this.width = width;
    this.colour = colour;
  }

  /** @param {string} text */
  measure(text, size = SMALL, bold = false) {
    this.ruler.font = `${bold ? "bold " : ""}${size}px ${FONT}`;
    return this.ruler.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {number} x From the column's left.
   */
  put(text, x, { size = SMALL, bold = false, colour = "ink" } = {}) {
    const look = { "font-size": size, "font-weight": bold ? "bold" : "normal", fill: this.colour(colour) };
    this.element.append(shape("text", { x: this.x + x, y: this.y + size, ...look }, text));
  }

  /** @param {string} text */
  paragraph(text, { size = SMALL, bold = false, colour = "ink", centred = false } = {}) {
    const lines = [];
    for (const piece of text.match(PIECES) ?? []) {
      if (lines.length && this.measure((lines.at(-1) + piece).trim(), size, bold) <= this.width)
        lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    for (const line of lines) {
      this.put(line, centred ? (this.width - this.measure(line, size, bold)) / 2 : 0, { size, bold, colour });
      this.y += LEADING * size;
    }
    if (lines.length) this.y += size / 2;
  }

  /** @param {{label: string, swatch: string}[]} entries */
  legend(entries) {
    let x = 0;
    for (const { label, swatch } of entries) {
      const [name, colour] = swatch.split(" ");
      const width = 2.6 * SMALL + this.measure(label);
      if (x && x + width > this.width + SMALL) [x, this.y] = [0, this.y + 1.6 * SMALL];
      const [filled, stroked] = icon(name).children;
      const line = { fill: "none", stroke: this.colour(colour), "stroke-width": 2.5, "stroke-linejoin": "round" };
      const parts = [shape("g", { fill: this.colour(colour) }, filled), shape("g", line, stroked)];
      this.element.append(shape("g", { transform: `translate(${this.x + x} ${this.y + 2})` }, ...parts));
      this.put(label, x + 1.5 * SMALL);
      x += width;
    }
    if (entries.length) this.y += 2 * SMALL;
  }

  /** @param {string[][]} rows The first is the head. */
  table(rows) {
    const widths = rows[0].map((_, column) =>
      Math.max(...rows.map((cells, row) => this.measure(cells[column] ?? "", SMALL, !row) + SMALL)),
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
