/** What follows the board: a lesson's words, the algorithm's source, and a line on what the browser keeps. */

/** @import {Board} from "./board.js" */
/** @import {Labels, Page} from "./types.js" */
import { button, make, write, writeHtml } from "./dom.js";
import { Errands } from "./errands.js";
import { icon } from "./icons.js";

export class Below {
  lesson = make("section", { class: "lesson", hidden: "" });
  summary = make("summary");
  code = make("pre", { tabindex: 0 });
  kept = make("span");
  footer = make("p", { class: "footer" });
  /** @type {string[]} */
  functions = [];
  /** @type {Page | null} */
  page = null;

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
    this.element = make("div", { class: "below" }, tables, this.lesson, this.source, this.footer);
  }

  /**
   * @param {Page} page
   * @param {Labels} labels
   */
  build({ lesson }, labels) {
    const { client } = this.board;
    write(this.summary, labels.code);
    this.footer.replaceChildren(
      this.kept,
      button(labels.forget, "", () => confirm(labels.forgetAsk) && client.forget()),
    );
    this.lesson.hidden = !lesson;
    if (!lesson) return;
    const { next } = lesson;
    const tries = make("div", { class: "tries" }, make("h3", {}, labels.try), writeHtml(make("div"), lesson.tries));
    this.lesson.replaceChildren(
      make("div", {}, make("h2", {}, lesson.part), writeHtml(make("div"), lesson.words)),
      make("div", {}, tries, next ? button(next.label, icon("step"), () => client.go(next.address)) : ""),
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

  /**
   * @param {Page | null} page
   * @param {Labels} labels
   */
  draw(page, labels) {
    if (page && page !== this.page) this.build(page, labels);
    this.page = page;
    const { work, files } = this.board.client;
    const kept = work.kept && files.kept;
    this.source.hidden = !this.functions.length;
    write(this.kept, kept ? labels.kept : labels.notKept);
    this.kept.className = kept ? "note" : "problem";
  }
}
