/** Settings that are changed on the board itself. */

/** @import {Control} from "./types.js" */
import { checkbox, make } from "./dom.js";

export class Controls {
  element = make("div", { class: "bar controls" });
  contents = "";

  /** @param {(settings: object) => void} change */
  constructor(change) {
    this.change = change;
  }

  /** @param {Control[]} controls */
  load(controls) {
    const contents = JSON.stringify(controls);
    if (contents === this.contents) return;
    this.contents = contents;
    const focused = [...this.element.querySelectorAll("input")].findIndex((input) => input.matches(":focus"));
    this.element.replaceChildren(
      ...controls.map(({ name, label, value }) => checkbox(label, value, (on) => this.change({ [name]: on }))),
    );
    this.element.querySelectorAll("input")[focused]?.focus();
  }
}
