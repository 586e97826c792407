/** A small table whose cells may change with the step. */

/** @import {Grid} from "./types.js" */
import { make, reveal, write } from "./dom.js";
import { tell } from "../text/text.js";

export class GridView {
  element = make("div", { class: "scroller grid", tabindex: 0, role: "group" });
  body = make("tbody");
  /** @type {Grid | null} */
  grid = null;

  /** @param {Grid | null} grid */
  load(grid) {
    this.grid = grid;
    this.element.hidden = !grid;
    if (!grid) return;
    this.element.ariaLabel = grid.title;
    const head = make("tr", {}, ...grid.head.map((name) => (name ? make("th", { scope: "col" }, name) : make("td"))));
    this.body = make("tbody", {}, ...grid.rows.map((cells) => make("tr", {}, ...cells.map(() => make("td")))));
    this.element.replaceChildren(make("table", {}, make("thead", {}, head), this.body));
  }

  /** @param {number} step */
  draw(step) {
    if (!this.grid) return;
    const { rows, marked } = this.grid;
    for (const [index, cells] of rows.entries()) {
      const row = this.body.rows[index];
      for (const [column, cell] of cells.entries())
        write(row.cells[column], typeof cell === "string" ? cell : tell(cell, step));
      const current = index === (typeof marked === "number" ? marked : marked.at(step));
      if (current && !row.ariaCurrent) reveal(row, this.element);
      row.ariaCurrent = current ? "true" : null;
    }
  }
}
