/** The step table. It holds the page of the run that the current step is on. */

/** @import {Player} from "./player.js" */
/** @import {Labels, Show} from "./types.js" */
import { button, make, reveal } from "./dom.js";
import { tell } from "../text/text.js";

export class StepTable {
  element = make("section", { class: "listing", "data-testid": "steps" });
  /** @type {unknown[]} What the rows were made from. */
  basis = [];
  body = make("tbody");
  scroller = make("div", { class: "scroller" });

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  /**
   * @param {Show} show
   * @param {Labels} labels
   * @param {number} step
   */
  draw(show, labels, step) {
    const { player } = this;
    const first = step - (step % show.page);
    const known = player.futureHidden ? step : show.steps;
    const last = Math.min(first + show.page - 1, known);
    const basis = [show, first, last, player.futureHidden];
    if (basis.some((part, index) => part !== this.basis[index])) {
      this.basis = basis;
      const rows = Array.from({ length: last - first + 1 }, (_, offset) => {
        const [head, ...cells] = show.table.map((column) => tell(column.text, first + offset));
        const go = make("td", {}, make("button", { type: "button" }, head ?? ""));
        return make("tr", { click: () => player.go(first + offset) }, go, ...cells.map((cell) => make("td", {}, cell)));
      });
      this.body.replaceChildren(...rows);
      const head = make("tr", {}, ...show.table.map(({ label }) => make("th", { scope: "col" }, label)));
      this.scroller.replaceChildren(make("table", {}, make("thead", {}, head), this.body));
      const pager = make("div", { class: "group" });
      if (first > 0) pager.append(button(labels.earlier, "", () => player.go(first - 1)));
      if (last < known) pager.append(button(labels.later, "", () => player.go(last + 1)));
      this.element.hidden = !show.table.length;
      this.element.replaceChildren(
        make(
          "div",
          { class: "heading" },
          make("h2", {}, labels.steps),
          make("span", { class: "note" }, labels.stepsHelp),
          pager,
        ),
        this.scroller,
        make("p", { class: "note" }, show.footnote),
      );
    }
    const current = this.body.rows[step - first];
    if (current.ariaCurrent) return;
    for (const row of this.body.rows) row.ariaCurrent = row === current ? "step" : null;
    reveal(current, this.scroller);
  }
}
