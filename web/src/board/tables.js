/** The tables below the board. Unless they are in sight, they wait for an edit and for a run that races by. */

/** @import {Player} from "./player.js" */
/** @import {Points} from "./points.js" */
/** @import {Labels, Show} from "./types.js" */
import { make, write } from "./dom.js";
import { GridView } from "./grid.js";
import { PointTable } from "./pointtable.js";
import { StepTable } from "./steptable.js";

const PAUSE_MS = 120;

export class Tables {
  result = make("section", { class: "listing", "data-testid": "result" });
  answer = new GridView();
  summary = make("summary");
  timer = 0;
  inSight = false;
  drawNow = () => {};

  /**
   * @param {Points} points
   * @param {Player} player
   */
  constructor(points, player) {
    this.player = player;
    this.client = points.client;
    this.steps = new StepTable(player);
    this.points = new PointTable(points);
    const tables = make(
      "div",
      { class: "tables" },
      make("div", {}, this.result, this.points.element),
      this.steps.element,
    );
    this.element = make("details", { class: "folder" }, this.summary, tables);
    new IntersectionObserver(([{ isIntersecting }]) => {
      this.inSight = isIntersecting;
    }).observe(tables);
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   */
  load({ result, folded }, labels) {
    if (this.points.pasting) write(this.points.problem, this.client.notice);
    this.points.pasting &&= this.client.history.present.actions.length > 0;
    write(this.summary, labels.tables);
    if (this.summary.hidden === folded) this.element.open = !folded;
    this.summary.hidden = !folded;
    this.answer.load(result);
    this.answer.draw(0);
    this.result.replaceChildren();
    if (result)
      this.result.append(make("div", { class: "heading" }, make("h2", {}, result.title)), this.answer.element);
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   * @param {number} step
   */
  draw(show, labels, step) {
    this.drawNow = () => {
      this.timer = 0;
      if (this.client.asking && this.client.connection.online && !this.inSight) return; // Its answer draws them.
      this.result.hidden = this.player.futureHidden;
      this.points.draw();
      this.steps.draw(show, labels, step);
    };
    if (!this.player.fast || this.inSight) this.timer ||= window.setTimeout(() => this.drawNow(), PAUSE_MS);
  }
}
