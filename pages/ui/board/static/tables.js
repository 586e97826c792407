/** The tables below the board. They wait for the picture, and for a run that races by unless they are in sight. */

/** @import {Player} from "./player.js" */
/** @import {Points} from "./points.js" */
/** @import {Server} from "./server.js" */
/** @import {Labels, Show} from "./types.js" */
import { make, write } from "./dom.js";
import { PointTable } from "./pointtable.js";
import { StepTable } from "./steptable.js";

const PAUSE_MS = 120;

export class Tables {
  result = make("section", { class: "sheet", "data-testid": "result" });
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
    this.element = make(
      "div",
      { class: "below" },
      make("div", {}, this.result, this.points.element),
      this.steps.element,
    );
    new IntersectionObserver(([{ isIntersecting }]) => {
      this.inSight = isIntersecting;
    }).observe(this.steps.element);
  }

  /** @param {Show} show */
  load({ notice, sheet }) {
    if (this.pasting) write(this.points.problem, notice);
    this.pasting &&= !this.server.idle;
    /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
    const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
    this.result.replaceChildren();
    if (!sheet) return;
    const body = make("tbody", {}, ...sheet.rows.map((cells) => row("td", cells)));
    this.result.append(
      make("div", { class: "heading" }, make("h2", {}, sheet.title)),
      make(
        "div",
        { class: "scroller", tabindex: 0 },
        make("table", {}, make("thead", {}, row("th", sheet.head)), body),
      ),
    );
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   * @param {number} step
   */
  draw(show, labels, step) {
    this.drawNow = () => {
      this.timer = 0;
      this.result.hidden = this.player.veiled;
      this.points.draw();
      this.steps.draw(show, labels, step);
    };
    if (!this.player.hurried || this.inSight) this.timer ||= window.setTimeout(() => this.drawNow(), PAUSE_MS);
  }
}
