/** The curve beside the plane, with a tab for each measure. A click or a drag on it goes to that step. */

/** @import {Look} from "./chart.js" */
/** @import {Legend} from "./legend.js" */
/** @import {Player} from "./player.js" */
/** @import {Moment, Panel} from "./types.js" */
import { Chart } from "./chart.js";
import { button, make } from "./dom.js";

export class Curves {
  chart = new Chart({ l: 52, r: 14, t: 10, b: 50 }, () => this.player.changed());
  tabs = make("div", { class: "tabs" });
  key = make("div", { class: "legend" });
  element = make(
    "div",
    { class: "curves" },
    make("div", { class: "heading" }, this.tabs, this.key),
    this.chart.element,
  );
  /** @type {Panel[]} */
  panels = [];
  chosen = 0;
  help = "";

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
      if (!surface.hasPointerCapture(event.pointerId) || this.panels[this.chosen].kind !== "curve") return;
      player.go(Math.min(this.chart.locate(event).x, player.futureHidden ? player.seen : player.steps));
    };
    surface.dataset.testid = "curve";
    surface.addEventListener("pointerdown", (event) => {
      surface.setPointerCapture(event.pointerId);
      jump(event);
    });
    surface.addEventListener("pointermove", jump);
  }

  /**
   * @param {Panel[]} panels
   * @param {string} help
   */
  load(panels, help) {
    const titles = (/** @type {Panel[]} */ some) => String(some.map((panel) => panel.title));
    if (titles(panels) !== titles(this.panels)) {
      this.chosen = 0;
      const choose = (/** @type {number} */ index) => () => {
        this.chosen = index;
        this.player.changed();
      };
      this.tabs.replaceChildren(...panels.map((panel, index) => button(panel.title, "", choose(index))));
    }
    this.panels = panels;
    this.help = help;
    this.element.hidden = !panels.length;
  }

  /**
   * @param {Moment} moment
   * @param {Look} look
   */
  draw(moment, look) {
    const panel = this.panels[this.chosen];
    if (!panel) return;
    for (const [index, tab] of [...this.tabs.children].entries()) tab.ariaPressed = String(index === this.chosen);
    this.legend.list(this.key, panel.layers, this.help);
    // With the future hidden, the axis must not give the length of the run away.
    const last = moment.futureHidden
      ? 10 * 2 ** Math.max(0, Math.ceil(Math.log2((this.player.seen + 1) / 10)))
      : this.player.steps || 1;
    const ticks = last <= 15 ? { dtick: 1 } : {};
    if (panel.kind !== "curve") this.chart.draw(panel, moment, look);
    else this.chart.draw(panel, moment, look, { range: [-0.025 * last, 1.025 * last], ...ticks });
  }
}
