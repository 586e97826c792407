/** The curve beside the plane, with a choice of measures. A click or a drag on it goes to that step. */

/** @import {Look} from "./chart.js" */
/** @import {Legend} from "./legend.js" */
/** @import {Player} from "./player.js" */
/** @import {Moment, Panel} from "./types.js" */
import { Chart } from "./chart.js";
import { make, write } from "./dom.js";

export class Curves {
  chart = new Chart({ l: 52, r: 14, t: 10, b: 50 }, () => this.player.changed());
  title = make("b");
  choice = make("select", { change: () => this.player.changed() });
  key = make("div", { class: "legend" });
  element = make(
    "div",
    { class: "curves" },
    make("div", { class: "heading" }, this.title, this.choice, this.key),
    this.chart.element,
  );
  /** @type {Panel[]} */
  panels = [];

  /**
   * @param {Player} player
   * @param {Legend} legend
   */
  constructor(player, legend) {
    this.player = player;
    this.legend = legend;
    const { surface } = this.chart;
    /** @param {PointerEvent} event */
    const jump = (event) => {
      if (!surface.hasPointerCapture(event.pointerId) || this.panel.kind !== "curve") return;
      player.go(Math.min(this.chart.locate(event).x, player.futureHidden ? player.seen : player.steps));
    };
    surface.dataset.testid = "curve";
    surface.addEventListener("pointerdown", (event) => {
      surface.setPointerCapture(event.pointerId);
      jump(event);
    });
    surface.addEventListener("pointermove", jump);
  }

  get panel() {
    return this.panels[this.choice.selectedIndex];
  }

  /**
   * @param {Panel[]} panels
   * @param {string} label The choice's.
   */
  load(panels, label) {
    const titles = (/** @type {Panel[]} */ some) => String(some.map((panel) => panel.title));
    if (titles(panels) !== titles(this.panels))
      this.choice.replaceChildren(...panels.map((panel) => make("option", {}, panel.title)));
    write(this.title, panels.length === 1 ? panels[0].title : "");
    this.title.hidden = panels.length !== 1;
    Object.assign(this.choice, { hidden: panels.length < 2, ariaLabel: label });
    this.panels = panels;
    this.element.hidden = !panels.length;
  }

  /**
   * @param {Moment} moment
   * @param {Look} look
   */
  draw(moment, look) {
    const { panel } = this;
    if (!panel) return;
    this.legend.key(this.key, panel.layers);
    // With the future hidden, the axis must not give the length of the run away.
    const last = moment.futureHidden
      ? 10 * 2 ** Math.max(0, Math.ceil(Math.log2((this.player.seen + 1) / 10)))
      : this.player.steps || 1;
    const ticks = last <= 15 ? { dtick: 1 } : {};
    if (panel.kind !== "curve") this.chart.draw(panel, moment, look);
    else this.chart.draw(panel, moment, look, { range: [-0.025 * last, 1.025 * last], ...ticks });
  }
}
