/** "Add to lecture", on any board. */

/** @import {Board} from "./board.js" */
/** @import {Server} from "./errands.js" */
import { button, make, singly } from "./dom.js";
import { icon } from "./icons.js";
import { fill } from "../text/text.js";

const SHOWN_MS = 8000;

export class Adding {
  opener = make("span", { class: "adding" });
  notice = make("p", { class: "added", role: "status", hidden: "" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Record<string, string>} labels */
  build(labels) {
    const add = () => this.board.errands.run((server) => this.add(server, false));
    this.opener.replaceChildren(button(labels.addToLecture, icon("add"), singly(add), true));
  }

  /**
   * @param {Server} server
   * @param {boolean} whole Whether to add all the cards of the part.
   */
  async add({ ask }, whole) {
    const { lecture, share, stage, labels, client } = this.board;
    const eye = Object.values(Object(stage.charts.find(({ camera }) => camera)?.camera).eye ?? {});
    const { cards } = await ask({ kind: "capture", ...share.subject, eye, whole });
    share.dialog.close();
    if (!lecture.add(cards)) return;
    const { current } = lecture.library;
    const go = () => {
      this.notice.hidden = true;
      client.go({ page: "lecture" });
    };
    const words = fill(labels.added, { title: current.title.slice(0, 40), count: current.cards.length });
    this.notice.replaceChildren(make("span", {}, words), button(labels.toLecture, "", go));
    this.notice.hidden = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => Object.assign(this.notice, { hidden: true }), SHOWN_MS);
  }
}
