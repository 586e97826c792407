/** The row above the board: a lesson's question, the page's parts, and the activity's menus and buttons. */

/** @import {Act} from "./controls.js" */
/** @import {Answer, Labels, Page} from "./types.js" */
import { Controls } from "./controls.js";
import { make, write } from "./dom.js";

export class Toolbar {
  title = make("h1");

  /** @param {Act} act */
  constructor(act) {
    this.parts = new Controls(act);
    this.tools = new Controls(act);
    this.element = make("div", { class: "toolbar" }, this.title, this.parts.element, this.tools.element);
  }

  /**
   * @param {Page} page
   * @param {Answer} answer
   * @param {Labels} labels
   * @param {boolean} settled
   */
  load({ title, parts }, { address, tools }, labels, settled) {
    write(this.title, title);
    this.title.hidden = !title;
    const options = { options: parts.map(({ name }) => name), names: parts.map(({ label }) => label) };
    const picker = { name: "part", label: labels.part, value: address.part, kind: "choice", does: "go", enabled: true };
    this.parts.load(parts.length ? [{ ...picker, ...options }] : [], labels, true);
    this.tools.load(tools, labels, settled);
  }

  /** @param {number[]} shares For each part, the share of its cards that has been seen. */
  showProgress(shares) {
    for (const [index, part] of this.parts.element.querySelectorAll("button").entries())
      part.style.setProperty("--seen", `${100 * shares[index]}%`);
  }
}
