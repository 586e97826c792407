/** Drawing over a card's pictures: a teacher's ink and spotlight, and a line or picked points as an answer. */

/** @import {Board} from "./board.js" */
/** @import {Chart} from "./chart.js" */
import { make } from "./dom.js";
import { fill } from "../text/text.js";

const SVG = "http://www.w3.org/2000/svg";
/** All places here are in thousandths of a picture, from its top left. */
const SIDE = 1000;
const [DRAG_STARTS, REACH, SHORTEST_LINE, INK_STEP] = [10, 60, 40, 4];

export class Pen {
  /** @type {{chart: Chart, path: number[][], dragged: boolean} | null} */
  press = null;
  /** The point in the spotlight, or −1. */
  lit = -1;
  /** @type {WeakMap<Chart, {element: HTMLElement, contents: string}>} */
  overlays = new WeakMap();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const { element } = board.stage;
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => event.isPrimary && this.move(event));
    element.addEventListener("pointerup", (event) => event.isPrimary && this.up());
    element.addEventListener("pointercancel", () => Object.assign(this, { press: null }));
  }

  /** @returns {"ink" | "line" | "many" | ""} */
  get mode() {
    const { lecture, student, brushes, card } = this.board;
    const question = card.card?.question;
    if (student.on) return student.open === "line" || student.open === "many" ? student.open : "";
    if (!lecture.on) return "";
    return brushes.locked ? "ink" : question?.form === "line" && !question.done ? "line" : "";
  }

  /** @param {PointerEvent} event */
  down(event) {
    const { charts } = this.board.stage;
    const chart = charts.find(({ surface }) => surface === event.target);
    if (!this.mode || !chart || chart.held || event.button || !event.isPrimary) return;
    if (this.mode !== "ink" && chart !== charts[0]) return;
    chart.surface.setPointerCapture(event.pointerId);
    this.press = { chart, path: [placeOf(event, chart)], dragged: false };
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!this.press) return;
    const { chart, path } = this.press;
    const place = placeOf(event, chart);
    if (apart(place, path[path.length - 1]) >= INK_STEP) path.push(place);
    this.press.dragged ||= apart(place, path[0]) > DRAG_STARTS;
    this.board.redraw();
  }

  up() {
    const { board, press, mode } = this;
    if (!press) return;
    this.press = null;
    const [{ path }, picture] = [press, board.stage.charts.indexOf(press.chart)];
    const ends = [path[0], path[path.length - 1]];
    const point = press.dragged || picture ? -1 : this.nearest(path[0]);
    if (mode === "line" && apart(ends[0], ends[1]) >= SHORTEST_LINE)
      board.gesture("draw", { spot: ends.flat().map((value) => value / SIDE) });
    else if (mode === "many") board.student.toggle(point);
    else if (mode === "ink" && press.dragged)
      board.lecture.edit({ ink: [...(board.lecture.card.ink ?? []), [picture, ...path.flat()]] });
    else if (mode === "ink" && !board.show?.picking) this.lit = point === this.lit ? -1 : point;
    board.redraw();
  }

  get places() {
    return this.board.show?.spots?.shares.map((shares) => shares.map((share) => share * SIDE)) ?? [];
  }

  /** @param {number[]} place */
  nearest(place) {
    const distances = this.places.map((other) => apart(place, other));
    const least = Math.min(...distances);
    return least <= REACH ? distances.indexOf(least) : -1;
  }

  /** @param {number} step */
  draw(step) {
    const { board, press, mode } = this;
    const { lecture, student, stage, show, labels } = board;
    stage.element.dataset.pen = mode;
    const vote = student.on ? student.vote?.numbers : null;
    const form = board.card.card?.question?.form;
    const drawing =
      mode === "line" && press?.dragged ? [press.path[0], press.path[press.path.length - 1]].flat() : null;
    const line = drawing ?? (form === "line" && vote?.map((share) => share * SIDE));
    const score = show?.spots?.scores?.at(step)[this.lit];
    const ringed = form === "many" && vote ? vote : lecture.on && this.lit >= 0 ? [this.lit] : [];
    const tag = score === undefined ? "" : fill(labels.score, { score });
    for (const [picture, chart] of stage.charts.entries()) {
      const kept = lecture.on && !lecture.waiting ? (lecture.card.ink ?? []).filter(([own]) => own === picture) : [];
      const strokes = kept.map((stroke) => stroke.slice(1));
      if (mode === "ink" && press?.chart === chart && press.dragged) strokes.push(press.path.flat());
      if (line && !picture) strokes.push(extended(line));
      const rings = picture ? [] : ringed.flatMap((point) => this.places.slice(point, point + 1));
      this.paint(chart, strokes, rings, tag);
    }
  }

  /**
   * @param {Chart} chart
   * @param {number[][]} strokes
   * @param {number[][]} rings
   * @param {string} tag It stands beside each ring.
   */
  paint(chart, strokes, rings, tag) {
    const contents = strokes.length + rings.length ? JSON.stringify([strokes, rings, tag]) : "";
    const old = this.overlays.get(chart);
    if (contents === (old?.contents ?? "")) return;
    const drawing = document.createElementNS(SVG, "svg");
    drawing.setAttribute("viewBox", `0 0 ${SIDE} ${SIDE}`);
    drawing.setAttribute("preserveAspectRatio", "none");
    for (const stroke of strokes)
      drawing.appendChild(document.createElementNS(SVG, "polyline")).setAttribute("points", stroke.join(" "));
    const marks = rings.map(([x, y]) =>
      make(
        "div",
        { class: `ring ${x > SIDE / 2 ? "left" : ""}`, style: `left: ${x / 10}%; top: ${y / 10}%` },
        tag && make("b", { "data-testid": "spotlight" }, tag),
      ),
    );
    const element = make("div", { class: "overlay" }, drawing, ...marks);
    old?.element.remove();
    chart.surface.append(element);
    this.overlays.set(chart, { element, contents });
  }
}

/**
 * @param {PointerEvent} event
 * @param {Chart} chart
 */
function placeOf({ clientX, clientY }, { surface }) {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share) =>
    Math.round(SIDE * Math.max(0, Math.min(1, share))),
  );
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function apart(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * A stroke, drawn on far past the picture's edges.
 * @param {number[]} ends
 */
function extended([x1, y1, x2, y2]) {
  return [-SIDE / DRAG_STARTS, SIDE / DRAG_STARTS].flatMap((far) => [x1 + far * (x2 - x1), y1 + far * (y2 - y1)]);
}
