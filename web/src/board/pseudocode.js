/** An algorithm as numbered lines, with the one that is running lit. */

/** @import {Moment, Show} from "./types.js" */
import { make } from "./dom.js";

export class Pseudocode {
  element = make("ol", { class: "pseudocode", "data-testid": "pseudocode" });

  /**
   * @param {Show} show
   * @param {string} label
   */
  load({ pseudocode }, label) {
    Object.assign(this.element, { hidden: !pseudocode, ariaLabel: label });
    this.element.replaceChildren(...(pseudocode?.lines ?? []).map((line) => make("li", {}, line)));
  }

  /**
   * @param {Show} show
   * @param {Moment} moment
   */
  draw({ pseudocode }, { step, move }) {
    const lit = pseudocode?.lit.at(step)[move === 0 ? 0 : move < 1 ? 1 : 2];
    for (const [index, line] of [...this.element.children].entries()) {
      const current = index + 1 === lit ? "step" : null;
      if (line.ariaCurrent !== current) line.ariaCurrent = current;
    }
  }
}
