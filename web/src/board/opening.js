/** The dialog that opens a file. Python says what it understood; nothing changes until "Train on these points". */

/** @import {Board} from "./board.js" */
/** @import {Server} from "./errands.js" */
import { Rows } from "./controls.js";
import { button, make, write } from "./dom.js";
import { Errands } from "./errands.js";
import { GridView } from "./grid.js";
import { icon } from "./icons.js";
import { WIDGETS } from "./widgets.js";

export class Opening {
  dialog = make("dialog", { class: "opening", closedby: "any" });
  reading = new Rows(({ name }, value) => this.change({ [name]: value }));
  choices = new Rows(({ name }, value) => this.change({ [name]: value }));
  answers = new Rows(({ name }, value) => this.change({ [name]: value }));
  preview = new GridView();
  train = make("button", { type: "button", class: "primary", click: () => this.finish() });
  /** @type {Promise<unknown>} Each change starts from the draft that the one before left. */
  last = Promise.resolve();
  unanswered = 0;
  /** @type {import("./widgets.js").Widget | null} */
  picker = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.errands = new Errands(board);
  }

  /** @returns {any} The file and the choices made. It is kept, so that they can be changed later. */
  get draft() {
    return this.board.client.work.preferences.draft;
  }

  set draft(draft) {
    this.board.client.work.preferences.draft = draft;
  }

  open() {
    const { labels } = this.board;
    const text = make("textarea", { rows: 6, "aria-label": labels.pasteHelp, placeholder: labels.pasteHelp });
    // Pasted text is known to be Unicode, and the byte-order mark tells the reader so.
    const read = button(labels.readIt, "", () => this.choose(new File(["\ufeff", text.value], labels.pasted)));
    this.picker = WIDGETS.file(/** @type {any} */ ({ label: labels.kinds }), (file) => this.choose(file), labels);
    const source = [
      make("div", { class: "controls" }, this.picker.element),
      make("details", {}, make("summary", {}, labels.paste), text, read),
    ];
    const close = button(labels.close, icon("close"), () => this.dialog.close(), true);
    write(this.train, labels.train);
    this.dialog.ariaLabel = labels.openTitle;
    this.dialog.replaceChildren(
      make("div", { class: "heading" }, make("h2", {}, labels.openTitle), close),
      make("div", { class: "column" }, ...source, this.reading.element, this.preview.element),
      make("div", { class: "column" }, this.choices.element, this.errands.element, this.answers.element, this.train),
    );
    this.draw(null);
    this.dialog.showModal();
    if (this.draft && !this.unanswered) this.change({});
  }

  /** @param {File | null} file */
  choose(file) {
    this.errands.cancel();
    this.draft = undefined;
    this.draw(null);
    if (file) this.change({ file });
  }

  /** @param {Record<string, any>} changes */
  change(changes) {
    const before = this.last;
    this.unanswered += 1;
    this.train.disabled = true;
    this.last = this.errands.run(async (server) => {
      try {
        await before;
        await this.review(server, changes);
      } finally {
        this.unanswered -= 1;
      }
    });
  }

  /**
   * @param {Server} server
   * @param {Record<string, any>} changes
   */
  async review({ ask, upload }, changes) {
    for (const [name, value] of Object.entries(changes)) if (value instanceof File) changes[name] = await upload(value);
    if (!changes.file && !this.draft) return;
    const answer = await ask({ kind: "review", draft: this.draft ?? {}, changes });
    if (answer.scene) {
      // Someone who closed the dialog before the scene had arrived has gone on to other things.
      if (this.dialog.open) this.board.client.go({ scene: answer.scene });
      return this.dialog.close();
    }
    this.draft = answer.draft;
    this.draw(answer.review, this.unanswered === 1);
    write(this.errands.problem, answer.notice || answer.review.problem);
  }

  /** @param {import("./types.js").Review | null} review */
  draw(review, settled = true) {
    const { labels } = this.board;
    this.picker?.update(/** @type {any} */ ({ value: this.draft?.file }));
    this.reading.load(review?.reading ?? [], labels, settled);
    this.choices.load(review?.choices ?? [], labels, settled);
    this.answers.load(review?.answers.length ? [review.answers] : [], labels, settled);
    this.preview.load(review?.preview ?? null);
    this.preview.draw(0);
    write(this.errands.problem, "");
    this.train.hidden = !review || Boolean(review.problem);
    this.train.disabled = !settled;
  }

  finish() {
    this.board.client.do({ kind: "open", draft: this.draft });
    this.dialog.close();
  }
}
