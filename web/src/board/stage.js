/** The pictures: one chart for each of a show's panels. */

/** @import {Brushes} from "./brushes.js" */
/** @import {Look} from "./chart.js" */
/** @import {Moment, Show} from "./types.js" */
import { Chart } from "./chart.js";
import { make, write } from "./dom.js";
import { Gestures } from "./gestures.js";
import { fill } from "../text/text.js";

/** A plane's margins add up alike both ways, so a square chart has square axes. */
export const MARGINS = {
  plane: { l: 48, r: 8, t: 8, b: 48 },
  weights: { l: 48, r: 8, t: 8, b: 48 },
  sketch: { l: 0, r: 0, t: 0, b: 0 },
  curve: { l: 56, r: 12, t: 12, b: 46 },
  figure: { l: 56, r: 12, t: 12, b: 46 },
  bars: { l: 10, r: 10, t: 6, b: 46 },
  scene: { l: 0, r: 0, t: 0, b: 0 },
};

export class Stage {
  caption = make("p", { class: "caption" });
  element = make("div", { class: "stage" });
  code = make("img");
  /** @type {Chart[]} */
  charts = [];
  rearranged = false;
  pointed = -1;

  /**
   * @param {Brushes} brushes
   * @param {() => void} changed
   */
  constructor(brushes, changed) {
    this.brushes = brushes;
    this.changed = changed;
  }

  /** @param {keyof typeof MARGINS} kind */
  chart(kind) {
    const chart = new Chart(MARGINS[kind], this.changed);
    chart.element.classList.add(kind);
    chart.surface.role = "img";
    if (kind === "plane" || kind === "weights") {
      chart.surface.dataset.testid = kind;
      new Gestures(chart, this.brushes, kind === "plane", (point) => this.pointAt(point));
    }
    return chart;
  }

  /** @param {number} point */
  pointAt(point) {
    if (point === this.pointed) return;
    this.pointed = point;
    this.changed();
  }

  /** Another activity has come on show. */
  restart() {
    Object.assign(this, { pointed: -1, rearranged: true });
    for (const chart of this.charts) if (chart.camera) Object.assign(chart, { camera: undefined });
  }

  get titles() {
    return [...this.element.querySelectorAll("h2")];
  }

  /**
   * @param {Show} show
   * @param {Record<string, string>} labels
   * @param {{link: string, image: string} | null} [code] A QR code to show, where there are no pictures.
   */
  load({ panels, caption }, labels, code) {
    const kinds = panels.map((panel) => panel.kind).join(" ");
    if (kinds !== this.element.dataset.kinds) {
      this.element.dataset.kinds = kinds;
      // A chart that stays is drawn again sooner than a new one.
      const old = this.charts;
      this.charts = panels.map(({ kind }, index) =>
        old[index]?.element.classList.contains(kind) ? old[index] : this.chart(kind),
      );
      for (const chart of old) if (!this.charts.includes(chart)) chart.close();
      const cells = this.charts.map((chart) =>
        make("div", { class: "cell" }, make("h2"), make("div", {}, chart.element)),
      );
      this.element.replaceChildren(...cells, this.caption);
      this.rearranged = true;
    }
    for (const [index, title] of this.titles.entries()) {
      const { kind, title: name } = panels[index];
      write(title, name && kind === "scene" ? fill(labels.turnTitle, { title: name }) : name);
      this.charts[index].surface.ariaLabel = `${panels[index].title} ${labels.plane}`;
    }
    this.code.remove();
    if (code) this.element.prepend(Object.assign(this.code, { src: code.image, alt: labels.qr, title: code.link }));
    write(this.caption, caption || (kinds.includes("scene") && panels.length === 1 ? labels.turn : ""));
  }

  /**
   * @param {Show} show
   * @param {Moment} moment
   * @param {Look} look
   */
  draw(show, moment, look) {
    // Waiting to be told their new sizes would cost a frame, or a second draw.
    if (this.rearranged) for (const chart of this.charts) chart.measure();
    this.rearranged = false;
    for (const [index, chart] of this.charts.entries()) chart.draw(show.panels[index], moment, look);
  }
}
