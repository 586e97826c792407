/** One step as a picture that stands alone on a slide. It is drawn anew out of sight, so no screen or theme shapes it. */

/** @import {Board} from "./board.js" */
/** @import {Panel, Show, Words} from "./types.js" */
import { Chart, isDrawn, SQUARE } from "./chart.js";
import { make } from "./dom.js";
import { Palette } from "./palette.js";
import { cameraOf, sceneImage } from "./repaint.js";
import { MARGINS } from "./stage.js";
import { fill, tell } from "../text/text.js";
import { Column, FONT, shape } from "./typesetting.js";

const [WIDTH, HEIGHT, EDGE] = [1280, 720, 24];
const SCALE = 1.4;
const MOST_ROWS = 12;

export class Slide {
  element = make("div", { class: "board out-of-sight", "aria-hidden": "true" });
  palette = new Palette(() => this.element);
  colour = (/** @type {string} */ name) => this.palette.colour(name);

  /** Whether the legend also lists what only other steps show, so that it holds still in an animation. */
  animated = false;

  /**
   * @param {Board} board
   * @param {Show} show
   * @param {"light" | "dark"} theme
   */
  constructor(board, show, theme) {
    this.board = board;
    this.abreast = show.panels.some((panel) => panel.title);
    this.places = show.panels.map((panel, index) => this.place(panel, index, show.panels.length));
    this.charts = show.panels.map(({ kind }) => new Chart(MARGINS[kind], () => {}));
    document.body.append(this.element);
    this.palette.use(theme);
    for (const [index, chart] of this.charts.entries()) {
      const { width, height } = this.places[index];
      Object.assign(this.element.appendChild(chart.element).style, { width: `${width}px`, height: `${height}px` });
      chart.measure();
      chart.camera = cameraOf(board.stage.charts[index].canvas);
    }
  }

  close() {
    // Plotly ends a draw in a later turn, and fails if its chart has gone by then.
    setTimeout(() => {
      for (const chart of this.charts) chart.close();
      this.element.remove();
    });
  }

  /**
   * Pictures with titles stand side by side, over the words. Others share a square, beside the words.
   * @param {Panel} panel
   * @param {number} index
   * @param {number} count
   */
  place({ kind }, index, count) {
    const side = HEIGHT - 2 * EDGE;
    if (!this.abreast) {
      const first = count > 1 ? Math.round(0.6 * side) : side;
      return { x: EDGE, y: EDGE + index * first, width: side, height: index ? side - first : first };
    }
    const room = Math.floor((WIDTH - 2 * EDGE) / count);
    const height = Math.min(room, 480);
    const width = SQUARE.includes(kind) ? height : room;
    return { x: EDGE + index * room + (room - width) / 2, y: 2 * EDGE, width, height };
  }

  /**
   * @param {Show} show It may hold another window of the run than the first did.
   * @param {number} step
   */
  draw(show, step) {
    const { board, colour } = this;
    const moment = { step, move: 1, futureHidden: board.player.futureHidden };
    const look = { ...board.look, lit: "", colour, scale: this.abreast ? 1.15 : SCALE };
    const parts = [];
    let bottom = EDGE;
    for (const [index, panel] of show.panels.entries()) {
      const [chart, place] = [this.charts[index], this.places[index]];
      chart.draw(panel, moment, look);
      parts.push(
        shape("g", { transform: `translate(${place.x} ${place.y})` }, ...drawing(chart, panel, colour("paper"))),
      );
      if (!this.abreast) continue;
      const labels = new Column({ ...place, y: EDGE / 2 }, colour);
      labels.paragraph(panel.title, { size: 26, bold: true, centred: true });
      labels.y = place.y + place.height;
      const { equation } = panel;
      if (equation) labels.paragraph(tell(equation, step), { size: 20, colour: colourOf(equation), centred: true });
      parts.push(labels.element);
      bottom = Math.max(bottom, labels.y);
    }
    const left = this.abreast || !show.panels.length ? EDGE : HEIGHT;
    const words = new Column({ x: left, y: this.abreast ? bottom : 1.5 * EDGE, width: WIDTH - EDGE - left }, colour);
    this.describe(words, show, step);
    const [width, height] = [words.x + words.width + EDGE, Math.max(HEIGHT, words.y)].map(Math.ceil);
    const paper = shape("rect", { width, height, fill: colour("paper") });
    return shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, ...parts, words.element);
  }

  /**
   * @param {Column} words
   * @param {Show} show
   * @param {number} step
   */
  describe(words, { title, panels, readouts, story, grid, caption, verdict, steps, controls }, step) {
    const { legend, player, page, labels, points, root } = this.board;
    const numbers = readouts.map(({ label, text, future_hidden }) =>
      fill(labels.readout, { name: label, value: tell((player.futureHidden && future_hidden) || text, step) }),
    );
    if (this.abreast) words.paragraph(numbers.join("\u2003\u2003"));
    else {
      const part = page?.parts.find(({ name }) => name === root.dataset.part);
      words.paragraph(part?.label ?? title, { size: 34, bold: true });
      for (const line of numbers) words.paragraph(line, { size: 26 });
    }
    const equations = panels.flatMap(({ equation }) => equation ?? []);
    // Pictures that stand side by side have their equations under them already.
    const unwritten = this.abreast ? [] : equations;
    const sums = equations.length ? unwritten : story.filter(({ style }) => style.includes("sum"));
    for (const sum of sums) words.paragraph(tell(sum, step), { size: 26, bold: true, colour: colourOf(sum) });
    const layers = panels
      .flatMap((panel) => panel.layers)
      .filter((layer) => layer.label && layer.name !== "numbers" && legend.shows(layer))
      .filter((layer) => this.animated || layer.traces.some((trace) => isDrawn(trace, step, points.rows)))
      .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index || panels.length < 3)
      .filter(({ label }, index, all) => all.findIndex((other) => other.label === label) === index);
    const classes = layers.filter(({ name }) => name === "red" || name === "green");
    words.legend([...new Set([...classes, ...layers])]);
    if (grid) {
      const rows = grid.rows.map((cells) => cells.map((cell) => (typeof cell === "string" ? cell : tell(cell, step))));
      words.table([grid.head, ...(rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS - 1), ["…"]] : rows)]);
    }
    if (verdict && step === steps) words.paragraph(verdict.text);
    words.paragraph(controls.find(({ name }) => name === "departures")?.label ?? "", { colour: "soft" });
    words.paragraph(caption, { colour: "soft" });
  }
}

/**
 * An equation has the colour of the line that it describes.
 * @param {Words} equation
 */
function colourOf({ style }) {
  return style.includes("pocket") ? "amber-text" : "accent";
}

/**
 * A copy of what a chart has drawn. It leaves the chart's own frame behind, so that a long number is not cut off.
 * @param {Chart} chart
 * @param {Panel} panel
 * @param {string} paper
 */
function drawing({ canvas, size }, { kind }, paper) {
  if (kind === "scene") return [shape("image", { ...size, href: sceneImage(canvas) })];
  const copies = [...canvas.querySelectorAll(".main-svg > *")].map(
    (part) => /** @type {Element} */ (part.cloneNode(true)),
  );
  for (const text of copies.flatMap((copy) => [...copy.querySelectorAll("text")])) {
    text.style.fontFamily = FONT;
    if (text.closest(".textpoint")) Object.assign(text.style, { paintOrder: "stroke", stroke: paper, strokeWidth: 3 });
  }
  return copies;
}

/** @param {Element} picture */
export function asSvg(picture) {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

/**
 * @param {Element} picture
 * @param {number} width In pixels.
 * @param {number} [height] The frames of an animation share one. The picture is then fitted in.
 */
export async function asPng(picture, width, height) {
  const image = make("img", { src: asSvg(picture) });
  await image.decode();
  const canvas = make("canvas", { width, height: height ?? Math.round((width * image.height) / image.width) });
  const scale = Math.min(width / image.width, canvas.height / image.height);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = picture.firstElementChild?.getAttribute("fill") ?? "";
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  return canvas.toDataURL("image/png");
}
