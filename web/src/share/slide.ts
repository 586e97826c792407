/** One step as a picture that stands alone on a slide. It is drawn anew out of sight, so no screen or theme shapes it. */

import { h, render } from "preact";
import type { Panel, Show, Text } from "../messages.ts";
import { cameraOf, copyDrawing, sceneImage } from "../plot/internals.ts";
import { areTiles, coloursOf, isSquare } from "../plot/layout.ts";
import { look, plots } from "../plot/look.ts";
import { Plot } from "../plot/plot.ts";
import { arraysAt } from "../plot/traces.ts";
import { isShown } from "../state/layers.ts";
import { player } from "../state/playback.ts";
import { page, pictured } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { textAt } from "../text/sentences.ts";
import { Column, FONT, shape } from "./typesetting.ts";

const [WIDTH, HEIGHT, EDGE] = [1280, 720, 24];
const MOST_ROWS = 12;
/** The words beside tiles hold a wide table, so they are small. */
const TILES = { across: 3, width: 204, height: 224, title: 26, wordsScale: 0.72 };

export class Slide {
  private holder = document.body.appendChild(document.createElement("div"));
  /** Pictures with titles stand side by side, over the words. Tiles and others share a square, beside the words. */
  private abreast: boolean;
  private tiled: boolean;
  private places: { x: number; y: number; width: number; height: number }[];
  private plots: Plot[];
  private colour: (name: string) => string;

  /** In an animation the legend also lists what only other steps show, so that it holds still. */
  constructor({ panels }: Show, private theme: string, private animated: boolean) {
    this.tiled = areTiles(panels.length);
    this.abreast = !this.tiled && panels.some((panel) => panel.title);
    this.places = panels.map((panel, index) => this.place(panel, index, panels.length));
    const fontSize = `${16 * (this.tiled ? 0.9 : this.abreast ? 1.15 : 1.4)}px`;
    const frames = this.places.map(({ width, height }) =>
      h(
        "div",
        { class: "chart", style: { width: `${width}px`, height: `${height}px`, fontSize } },
        h("div", { class: "canvas" }),
        h("div", {}),
      )
    );
    render(h("div", { class: "board out-of-sight", "aria-hidden": true, "data-theme": theme }, frames), this.holder);
    this.colour = coloursOf(this.holder.children[0], theme);
    this.plots = [...this.holder.querySelectorAll<HTMLElement>(".chart")].map((frame, index) => {
      const plot = new Plot(frame);
      plot.measure();
      plot.camera = plots[index] && cameraOf(plots[index].canvas);
      return plot;
    });
  }

  close() {
    for (const plot of this.plots) plot.close();
    setTimeout(() => this.holder.remove());
  }

  /** The show may hold another window of the run than the first did. */
  draw(show: Show, step: number): Element {
    const { colour, abreast, tiled } = this;
    const moment = { step, move: 1, futureHidden: player.futureHidden };
    const parts = [];
    let bottom = EDGE;
    for (const [index, panel] of show.panels.entries()) {
      const [plot, place, { title, equation }] = [this.plots[index], this.places[index], panel];
      plot.draw(panel, moment, { ...look.value, theme: this.theme, litLayer: "", projected: false });
      parts.push(shape("g", { transform: `translate(${place.x} ${place.y})` }, ...drawing(plot, colour("paper"))));
      if (!abreast && !tiled) continue;
      const labels = new Column(place.x, tiled ? place.y - TILES.title : EDGE / 2, place.width, colour);
      labels.paragraph(title, { size: Math.min(26, place.width / 11), bold: true, centred: true });
      labels.y = place.y + place.height;
      if (equation) labels.paragraph(textAt(equation, step), { size: 20, colour: colourOf(equation), centred: true });
      parts.push(labels.element);
      bottom = Math.max(bottom, labels.y);
    }
    const left = tiled ? 1.5 * EDGE + TILES.across * TILES.width : abreast || !show.panels.length ? EDGE : HEIGHT;
    const largest = tiled ? TILES.wordsScale : 1;
    const words = new Column(0, 0, Math.floor((WIDTH - EDGE - left) / largest), colour);
    this.describe(words, show, step);
    // Beside a picture, many words are made smaller, so that the slide keeps its shape.
    const fitting = Math.min(largest, (HEIGHT - 2 * EDGE) / words.y, (WIDTH - EDGE - left) / words.width);
    const [top, scale] = abreast ? [bottom, 1] : [1.5 * EDGE, fitting];
    const width = Math.round(Math.max(WIDTH, left + scale * words.width + EDGE));
    const height = Math.ceil(Math.max(HEIGHT, top + scale * words.y));
    const paper = shape("rect", { width, height, fill: colour("paper") });
    parts.push(shape("g", { transform: `translate(${left} ${top}) scale(${scale})` }, words.element));
    return shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, ...parts);
  }

  private place(panel: Panel, index: number, count: number) {
    const side = HEIGHT - 2 * EDGE;
    if (this.tiled) {
      const { across, width, height, title } = TILES;
      const [x, y] = [EDGE + (index % across) * width, EDGE + Math.floor(index / across) * height + title];
      return { x, y, width: width - EDGE / 4, height: height - title - EDGE / 4 };
    }
    if (!this.abreast) {
      const first = count > 1 ? Math.round(0.6 * side) : side;
      return { x: EDGE, y: EDGE + index * first, width: side, height: index ? side - first : first };
    }
    const room = Math.floor((WIDTH - 2 * EDGE) / count);
    const height = Math.min(room, 440);
    const width = isSquare(panel) ? height : room - EDGE / 2;
    return { x: EDGE + index * room + (room - width) / 2, y: 2 * EDGE, width, height };
  }

  private describe(words: Column, show: Show, step: number) {
    const { title, panels, readouts, story, grid, caption, verdict, steps, controls, guide } = show;
    const part = page.value?.parts.find(({ name }) => name === pictured.value?.address.part);
    if (!this.abreast) words.paragraph(part?.label ?? title, { size: 34, bold: true });
    const isOver = step === steps;
    if (guide && step) words.paragraph(isOver ? guide.conclusion : textAt(guide.headline, step), { size: 24 });
    const numbers = readouts.map(({ label, text, future_hidden }) =>
      t("readout", { name: label, value: textAt((player.futureHidden && future_hidden) || text, step) })
    );
    words.paragraph(numbers.join("\u2003"), { size: 20 });
    // Pictures that stand side by side have their equations under them already.
    for (const equation of this.abreast ? [] : panels.flatMap(({ equation }) => equation ?? [])) {
      words.paragraph(textAt(equation, step), { size: 26, bold: true, colour: colourOf(equation) });
    }
    words.legend(this.legendOf(panels, step));
    for (const line of story) words.paragraph(textAt(line, step), { size: 20, bold: line.style.includes("sum") });
    if (grid) {
      const rows = grid.rows.map((cells) => cells.map((cell) => textAt(cell, step)));
      words.table([grid.head, ...(rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS - 1), ["…"]] : rows)]);
    }
    if (verdict && isOver) words.paragraph(verdict.text);
    words.paragraph(controls.filter(({ kind }) => kind === "chip").map(({ label }) => label).join(" · "), {
      colour: "soft",
    });
    words.paragraph(caption, { colour: "soft" });
  }

  /** The two classes come first. */
  private legendOf(panels: Panel[], step: number) {
    const [moment, points] = [{ step, move: 1, futureHidden: false }, { ...look.value, pointed: -1 }];
    const layers = panels
      .flatMap((panel) => panel.layers)
      .filter((layer) => layer.label && layer.name !== "numbers" && isShown(layer) && !layer.traces[0]?.plotly.flight)
      .filter(({ traces }) =>
        this.animated || traces.some((each) => arraysAt(each, moment, points).x.some(Number.isFinite))
      )
      .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index || panels.length < 3)
      .filter(({ label }, index, all) => all.findIndex((other) => other.label === label) === index);
    return [...new Set([...layers.filter(({ name }) => name === "red" || name === "green"), ...layers])];
  }
}

/** An equation has the colour of the line that it describes. */
function colourOf({ style }: Text): string {
  return style.includes("answer") ? "amber-text" : "accent";
}

/** It leaves the chart's own frame behind, so that a long number is not cut off. */
function drawing({ canvas, size, panel }: Plot, paper: string): Element[] {
  if (panel?.kind === "scene") return [shape("image", { ...size, href: sceneImage(canvas) })];
  const { parts, texts, labels } = copyDrawing(canvas);
  for (const text of texts) text.style.fontFamily = FONT;
  for (const label of labels) Object.assign(label.style, { paintOrder: "stroke", stroke: paper, strokeWidth: 3 });
  return parts;
}
