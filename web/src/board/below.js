/** What follows the board: the tables, the algorithm's source, and the footer. */

/** @import {Board} from "./board.js" */
/** @import {Labels} from "./types.js" */
import { make, write, writeHtml } from "./dom.js";
import { Errands } from "./errands.js";

export class Below {
  summary = make("summary");
  code = make("pre", { tabindex: 0 });
  /** @type {string[]} */
  functions = [];

  /**
   * @param {Board} board
   * @param {HTMLElement} tables
   */
  constructor(board, tables) {
    this.board = board;
    this.errands = new Errands(board);
    this.source = make(
      "details",
      { class: "source", toggle: () => this.fetchSource() },
      this.summary,
      this.errands.element,
      this.code,
    );
    this.element = make("div", { class: "below" }, tables, this.source, board.keeping.footer);
  }

  /** @param {Labels} labels */
  build(labels) {
    write(this.summary, labels.source);
  }

  /** @param {string[]} functions */
  load(functions) {
    if (String(functions) === String(this.functions)) return;
    this.functions = functions;
    this.fetchSource();
  }

  fetchSource() {
    const names = this.functions;
    if (this.source.open && names.length)
      this.errands.run(async ({ ask }) => writeHtml(this.code, (await ask({ kind: "source", names })).html));
  }

  draw() {
    this.source.hidden = !this.functions.length;
  }
}
