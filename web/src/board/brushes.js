/** The bar of tools under the plane. */

/** @import {Points} from "./points.js" */
/** @import {Labels, Show} from "./types.js" */
import { button, make } from "./dom.js";
import { icon } from "./icons.js";

const TOOLS = ["pick", "red", "green", "erase", "ask"];

/** @type {Record<string, string>} */
const MARKS = { red: "dot", green: "triangle" };

export class Brushes {
  chosen = "red";
  picking = false;
  asking = false;
  /** While presenting, so that pointing adds no point. */
  locked = false;
  element = make("div", { class: "bar brushes" });
  /** @type {Record<string, HTMLButtonElement>} */
  buttons = {};

  /**
   * @param {Points} points
   * @param {(name: string, spot: number[], drag?: object) => void} send Tells Python of a gesture that is not an edit.
   * @param {() => void} hindered Called when the lock stops a drag.
   */
  constructor(points, send, hindered) {
    this.hindered = hindered;
    this.points = points;
    this.send = send;
  }

  get preferences() {
    return this.points.client.work.preferences;
  }

  get editing() {
    return Boolean(this.points.limits) && !this.locked;
  }

  /** The tool in force: none where the points cannot be edited, unless they can be picked. */
  get tool() {
    if (this.editing) return this.chosen;
    return this.picking ? "pick" : "";
  }

  /** The class that a click adds, or 0. */
  get label() {
    return { red: 1, green: -1 }[this.tool] ?? 0;
  }

  /** @param {Labels} labels */
  build(labels) {
    const { client } = this.points;
    const tools = TOOLS.map((name) =>
      button(labels[name], name in MARKS ? icon(MARKS[name], name) : icon(name), () => {
        this.chosen = name;
        this.draw();
      }),
    );
    const undo = button(labels.undo, icon("undo"), () => client.undo(), true);
    const redo = button(labels.redo, icon("redo"), () => client.redo(), true);
    const clear = button(labels.clear, labels.clear, () => this.points.do({ kind: "clear" }), true);
    clear.className = "clear";
    this.buttons = { ...Object.fromEntries(TOOLS.map((name, index) => [name, tools[index]])), undo, redo };
    this.element.replaceChildren(
      make("div", { class: "group" }, ...tools),
      make("div", { class: "group history" }, undo, redo, clear),
    );
    this.buttons.ask.title = labels.askHelp;
  }

  /**
   * @param {Show} show
   * @param {boolean} entered Whether this is another part than before.
   */
  load({ picking, asking }, entered) {
    if (entered || picking !== this.picking || (this.chosen === "ask" && !asking))
      this.chosen = picking ? "pick" : "red";
    Object.assign(this, { picking, asking });
  }

  draw() {
    if (this.chosen === "erase" && !this.points.rows.length) this.chosen = "red";
    for (const name of TOOLS) {
      this.buttons[name].ariaPressed = String(name === this.tool);
      this.buttons[name].hidden =
        !this.editing || (name === "pick" && !this.picking) || (name === "ask" && !this.asking);
    }
    this.element.classList.toggle("locked", this.locked);
    const { past, future, undoable } = this.points.client.history;
    this.buttons.undo.disabled = !past.length;
    this.buttons.redo.disabled = !future.length;
    this.buttons.redo.classList.toggle("unseen", !future.length && !past.length);
    this.buttons.undo.hidden = this.buttons.redo.hidden = !undoable;
  }
}
