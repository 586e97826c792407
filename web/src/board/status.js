/** What the board says about itself: what to do next, why something was refused, and what it is waiting for. */

/** @import {Board} from "./board.js" */
/** @import {Show} from "./types.js" */
import { make, write } from "./dom.js";
import { Waiting } from "./waiting.js";

export class Status {
  line = make("p", { class: "status", role: "status" });
  again = make("button", { type: "button", hidden: "", click: () => this.board.client.changed() });
  /** The name of the label that says what to do next. */
  hint = "opening";
  /** @type {object | null} The version of the work that the hint was given for. */
  hinted = null;

  /** @param {Board} board */
  constructor(board) {
    const { client } = board;
    this.board = board;
    /** @type {Waiting} */
    this.waiting = new Waiting(() => (client.task?.cancelled ? client.changed() : client.cancel()), board.redraw);
  }

  drawWaiting() {
    const { board } = this;
    const { task, connection, settled } = board.client;
    const labels = board.page ? board.labels : (task?.labels ?? {});
    // Once there is a board, its line is what says that it is offline, or that a job was cancelled.
    this.waiting.draw(!board.show || (connection.online && !task?.cancelled) ? task : null, labels, connection.online);
    this.again.hidden = !task?.cancelled;
    write(this.again, labels.again ?? "");
    for (const { errands } of [board, board.share, board.opening, board.below]) errands.draw();
    board.root.classList.toggle(
      "stale",
      !(this.waiting.element.hidden && this.again.hidden) && !board.show?.unfinished,
    );
    board.root.ariaBusy = String(!settled && !task?.cancelled);
  }

  /** @param {Show} show */
  drawLine(show) {
    const { labels, client, brushes, toolbar, card, lecture, student } = this.board;
    if (this.hint === "displaced" && this.hinted !== client.history.present) this.hint = "";
    const hint = (show.steps || this.hint === "displaced") && !brushes.locked ? this.hint : "";
    const own = labels[hint === "opening" && !brushes.editing ? "watching" : hint];
    const asking = brushes.tool === "ask" && labels.askHelp;
    const advice = hint === "displaced" ? own : asking || show.hint || card.card?.title || (!card.card && own) || "";
    this.line.classList.toggle("title", advice === card.card?.title);
    const refusal = Object.hasOwn(labels, client.notice) ? labels[client.notice] : client.notice;
    const stopped = client.task?.cancelled ? labels.cancelled : "";
    // A lecture goes on without the server, and a student's phone has its own line about it.
    const isWell = client.connection.online || student.on || (lecture.on && !lecture.waiting);
    const problem = isWell ? refusal || stopped || show.notice : labels.offline;
    write(this.line, problem || advice);
    this.line.classList.toggle("problem", Boolean(problem));
    toolbar.tools.explain(refusal || show.notice, show.prompt);
  }
}
