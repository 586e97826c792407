/** What follows the board: the tables, the algorithm's source, and a line on what the browser keeps. */

/** @import {Board} from "./board.js" */
/** @import {Labels} from "./types.js" */
import { button, make, write, writeHtml } from "./dom.js";
import { Errands } from "./errands.js";

export class Below {
  summary = make("summary");
  code = make("pre", { tabindex: 0 });
  kept = make("span");
  footer = make("p", { class: "footer" });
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
    this.element = make("div", { class: "below" }, tables, this.source, this.footer);
  }

  /** @param {Labels} labels */
  build(labels) {
    write(this.summary, labels.code);
    this.footer.replaceChildren(
      this.kept,
      button(labels.forget, "", () => confirm(labels.forgetAsk) && this.board.forget()),
    );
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

  /** @param {Labels} labels */
  draw(labels) {
    const { work, files } = this.board.client;
    const kept = work.kept && files.kept;
    this.source.hidden = !this.functions.length;
    write(this.kept, kept ? labels.kept : labels.notKept);
    this.kept.className = kept ? "note" : "problem";
  }
}
