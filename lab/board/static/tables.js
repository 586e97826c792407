/** The tables below the board. Unless they are in sight, they wait for an edit and for a run that races by. */

/** @import {Player} from "./player.js" */
/** @import {Points} from "./points.js" */
/** @import {Server} from "./server.js" */
/** @import {Labels, Show} from "./types.js" */
import { make, write } from "./dom.js";
import { GridView } from "./grid.js";
import { PointTable } from "./pointtable.js";
import { StepTable } from "./steptable.js";

const PAUSE_MS = 120;

export class Tables {
  result = make("section", { class: "sheet", "data-testid": "result" });
  answer = new GridView();
  summary = make("summary");
  timer = 0;
  inSight = false;
  /** A refused paste is explained at the table too, where the person is looking. */
  pasting = false;
  drawNow = () => {};

  /**
   * @param {Points} points
   * @param {Player} player
   * @param {Server} server
   */
  constructor(points, player, server) {
    this.player = player;
    this.server = server;
    this.steps = new StepTable(player);
    this.points = new PointTable(points, (paste) => {
      this.pasting = true;
      server.ask({ paste });
    });
    const sheets = make(
      "div",
      { class: "sheets" },
      make("div", {}, this.result, this.points.element),
      this.steps.element,
    );
    this.element = make("details", { class: "below" }, this.summary, sheets);
    new IntersectionObserver(([{ isIntersecting }]) => {
      this.inSight = isIntersecting;
    }).observe(sheets);
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   */
  load({ notice, sheet, folded }, labels) {
    if (this.pasting) write(this.points.problem, notice);
    this.pasting &&= !this.server.idle;
    write(this.summary, labels.tables);
    if (this.summary.hidden === folded) this.element.open = !folded;
    this.summary.hidden = !folded;
    this.answer.load(sheet);
    this.answer.draw(0);
    this.result.replaceChildren();
    if (sheet) this.result.append(make("div", { class: "heading" }, make("h2", {}, sheet.title)), this.answer.element);
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   * @param {number} step
   */
  draw(show, labels, step) {
    this.drawNow = () => {
      this.timer = 0;
      if (this.server.inFlight && this.server.online && !this.inSight) return; // Its answer draws them.
      this.result.hidden = this.player.veiled;
      this.points.draw();
      this.steps.draw(show, labels, step);
    };
    if (!this.player.hurried || this.inSight) this.timer ||= window.setTimeout(() => this.drawNow(), PAUSE_MS);
  }
}
